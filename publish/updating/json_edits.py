"""The smallest change to a JSON file's text. `Edits` says what each function does."""

from publish.updating.splicing.edits import Edits
from publish.updating.splicing.json_editor import JsonEditor
from publish.updating.splicing.values import Keys as Keys
from publish.updating.splicing.values import Value as Value

_EDITS = Edits(JsonEditor())

set_value = _EDITS.set_value
remove = _EDITS.remove
insert_item = _EDITS.insert_item
copy_item = _EDITS.copy_item
copy_entry = _EDITS.copy_entry
rename_key = _EDITS.rename_key
move_entry = _EDITS.move_entry
keys_at = _EDITS.keys_at
