"""The `steps` and `groups` of `bullcow hint --json`. docs/coach.md describes them."""

from collections.abc import Sequence

from bullcow.coach.steps import Step


def steps_as_json(steps: Sequence[Step]) -> list[dict[str, object]]:
    """A group is not among a step's `facts`, so a step that uses one also cites what the group rests on."""
    cited: dict[int, tuple[set[int], set[int]]] = {}  # the rows and the steps that each step cites
    for step in steps:
        rows, uses = cited[step.number] = set(step.rows), set(step.uses)
        for number in step.uses:
            if steps[number - 1].group:
                rows |= cited[number][0]
                uses |= cited[number][1]
    return [
        {
            "text": step.text,
            "argument": [line.text for line in step.argument],
            "rows": sorted(cited[step.number][0]),
            "technique": step.technique,
            "facts": [
                {"kind": each.kind, "digit": each.digit, "position": each.position} for each in step.facts
            ],
            "uses": sorted(cited[step.number][1]),
        }
        for step in steps
    ]


def groups_as_json(steps: Sequence[Step]) -> list[dict[str, object]]:
    """Each group that was found, with rows that prove it without any step."""
    rows: dict[int, set[int]] = {}
    for step in steps:
        rows[step.number] = set(step.rows).union(*(rows[number] for number in step.uses))
    return [
        {"digits": group.digits, "least": group.count, "most": group.count, "rows": sorted(rows[step.number])}
        for step in steps
        if (group := step.group)
    ]
