"""What a course system says about a student in the names of the files that it exports."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

CANVAS_END = r"_(?:(?P<attachment>\d+)_|(?:text|link)\.html$)"
FORMS = [
    ("Moodle", r"(?P<name>.+?)(?:_(?P<id>\d+))?_+assignsubmission_"),
    ("Blackboard", r"(?P<name>.+?_.+?)_attempt_\d{4}(?:-\d\d){5}"),
    ("Brightspace", r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- [^-]*\d{4}"),
    ("Canvas", r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z\d]+))" + CANVAS_END),
    ("Canvas", r"(?P<name>\D+?|[^A-Z ]+?)_(?P<late>LATE_|late_)?(?P<id>\d+)" + CANVAS_END),
]


class Owner(NamedTuple):
    name: str
    named_by: str  # such as "folder names"
    id: str = ""
    late: bool = False
    export_name: str = ""


def exported(names: Iterable[str]) -> dict[str, Owner]:
    """The owners of those of one folder's entries that a course system has named."""
    owners = {name: owner for name in names if (owner := _owner(name))}

    # Canvas never repeats an attachment's id, so hw1_2025_10_ann and hw1_2025_10_bob are not its.
    uses = Counter(owner.export_name for name, owner in owners.items() if name.endswith(".ipynb"))
    for name, owner in list(owners.items()):
        repeated = owner.named_by.startswith("Canvas") and uses[owner.export_name] > 1
        if repeated and re.search(r"\d", owner.name):
            del owners[name]

    # Blackboard writes title_user. Both may hold underscores, but all names share the title.
    titled = {name: o for name, o in owners.items() if o.named_by.startswith("Blackboard")}
    title = os.path.commonprefix([owner.name for owner in titled.values()])
    for name, owner in titled.items():
        user = owner.name[title.rfind("_") + 1 :]
        owners[name] = owner._replace(name=user, id=user)
    return owners


def _owner(name: str) -> Owner | None:
    for system, form in FORMS:
        if match := re.match(form, name):
            found = match.groupdict("")
            prefix = ""
            if system == "Moodle":
                prefix = match[0] + ("file_" if name == match[0] + "file_" else "file")
            elif found.get("attachment"):
                prefix = match[0].replace(found["late"], "", 1).removesuffix("_")
            late = bool(found.get("late"))
            return Owner(found["name"], f"{system} file names", found.get("id", ""), late, prefix)
    return None
