"""The built-in phrases: for each kind, its patterns and what each means.

Users' cards rely on these readings. A phrase may be added only if it gives no sentence a second reading.
"""

from typing import Any

# Each meaning is a function of its pattern's slots, which gives None to refuse them.
Patterns = dict[str, dict[str, Any]]
