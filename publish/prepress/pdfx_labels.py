"""What a PDF/X file must say about itself, and about the press that it is meant for."""

import re
import uuid
from html import escape
from typing import Any, NamedTuple

from publish.drawing.pdf_objects import Refer, dictionary, plain_stream, stream, text_string
from publish.prepress.inks import Press

# The standard demands dates. The real ones would make each export differ from the last.
_PDF_DATE, _XMP_DATE = "(D:20000101000000+00'00')", "2000-01-01T00:00:00+00:00"
_MAKER = "publish"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
}


class Labels(NamedTuple):
    """A file's title and standard. They go in both its info and its XMP metadata, which must agree."""

    title: str
    subject: str
    version: str
    digest: bytes

    def _texts(self) -> tuple[str, str]:
        return _NOT_IN_XML.sub(" ", self.title).strip() or "Untitled", _NOT_IN_XML.sub(" ", self.subject)

    def info(self) -> Any:
        title, subject = map(text_string, self._texts())
        info = dictionary(Title=title, Subject=subject, Creator=f"({_MAKER})", Producer=f"({_MAKER})", Trapped="/False")
        info["CreationDate"] = info["ModDate"] = _PDF_DATE
        info["GTS_PDFXVersion"] = f"({self.version})"
        if self.version.startswith("PDF/X-1a"):
            info["GTS_PDFXConformance"] = f"({self.version})"
        return info

    def metadata(self) -> Any:
        title, subject = (
            f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(text)}</rdf:li></rdf:Alt>' for text in self._texts()
        )
        properties = {
            "dc:title": title,
            "dc:description": subject,
            "pdf:Producer": _MAKER,
            "pdf:Trapped": "False",
            "pdfxid:GTS_PDFXVersion": self.version,
            "xmp:CreatorTool": _MAKER,
            **dict.fromkeys(("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"), _XMP_DATE),
            "xmpMM:DocumentID": f"uuid:{uuid.UUID(bytes=self.digest[:16], version=4)}",
            "xmpMM:InstanceID": f"uuid:{uuid.UUID(bytes=self.digest[-16:], version=4)}",
            "xmpMM:VersionID": "1",
            "xmpMM:RenditionClass": "default",
        }
        spaces = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in _NAMESPACES.items())
        lines = [
            '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
            '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
            f'<rdf:Description rdf:about="" {spaces}>',
            *(f"<{name}>{value}</{name}>" for name, value in properties.items()),
            "</rdf:Description></rdf:RDF></x:xmpmeta>",
            '<?xpacket end="w"?>',
        ]
        return plain_stream("\n".join(lines).encode("utf-8"), Type="/Metadata", Subtype="/XML")


def output_intent(press: Press, refer: Refer) -> Any:
    intent = dictionary(
        Type="/OutputIntent",
        S="/GTS_PDFX",
        OutputConditionIdentifier=f"({press.condition or 'Custom'})",
        Info=text_string(press.name),
        DestOutputProfile=refer(stream(press.profile, N=4)),
    )
    if press.condition:
        intent["RegistryName"] = "(http://www.color.org)"
    return intent
