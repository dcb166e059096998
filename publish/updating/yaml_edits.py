"""The smallest change to a YAML file's text. `Edits` says what each function does."""

from publish.updating.splicing.edits import Edits
from publish.updating.splicing.values import Keys as Keys
from publish.updating.splicing.values import Value as Value
from publish.updating.splicing.yaml_editor import YamlEditor

_EDITS = Edits(YamlEditor())

set_value = _EDITS.set_value
remove = _EDITS.remove
insert_item = _EDITS.insert_item
copy_item = _EDITS.copy_item
copy_entry = _EDITS.copy_entry
rename_key = _EDITS.rename_key
move_entry = _EDITS.move_entry
keys_at = _EDITS.keys_at
