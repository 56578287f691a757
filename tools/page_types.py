"""The page's types for what the server takes and sends, generated from the OpenAPI description.

Run after changing a route, a body or an answer: python -m tools.page_types
"""

import json
import re
from typing import Any
from unittest.mock import Mock

from bullcow.web.app import create_app
from bullcow.web.page.templates import STATIC

Schema = dict[str, Any]

TYPES_FILE = STATIC / "game" / "types.d.ts"
_HEADER = "// Generated from the OpenAPI description by `python -m tools.page_types`. Do not edit.\n"
_SIMPLE_TYPES = {
    "integer": "number",
    "number": "number",
    "string": "string",
    "boolean": "boolean",
    "null": "null",
}


def declarations() -> str:
    description = create_app(Mock()).openapi()  # Describing the routes calls none of them.
    schemas = sorted(description["components"]["schemas"].items())
    routes = sorted(
        f'  "{method.upper()} {path}": {_route_type(operation)};\n'
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
    )
    types = [f"export type {_identifier(name)} = {type_of(schema)};\n" for name, schema in schemas]
    return "\n".join([_HEADER, *types, f"export type Routes = {{\n{''.join(routes)}}};\n"])


def type_of(schema: Schema) -> str:
    """The TypeScript for a JSON Schema. A construct that is not handled here is an error, never `any`."""
    match schema:
        case {"$ref": reference}:
            return _identifier(reference.rpartition("/")[2])
        case {"anyOf": options}:
            return " | ".join(map(type_of, options))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"type": "array", "items": items}:
            return f"Array<{type_of(items)}>"
        case {"type": "object", "properties": properties}:
            optional = properties.keys() - schema.get("required", [])
            fields = (
                f"  {name}{'?' * (name in optional)}: {type_of(each)};\n" for name, each in properties.items()
            )
            return f"{{\n{''.join(fields)}}}"
        case {"type": "object", "additionalProperties": dict(values)}:
            return f"Record<string, {type_of(values)}>"
        case {"type": name} if name in _SIMPLE_TYPES:
            return _SIMPLE_TYPES[name]
    raise ValueError(f"There is no TypeScript type for the schema {schema}")


def _route_type(operation: Schema) -> str:
    success = next(answer for status, answer in operation["responses"].items() if status.startswith("2"))
    body, answer = _json_schema(operation.get("requestBody", {})), _json_schema(success)
    body_type, answer_type = type_of(body) if body else "never", type_of(answer) if answer else "unknown"
    return f"{{ body: {body_type}; answer: {answer_type} }}"


def _json_schema(part: Schema) -> Schema | None:
    return part.get("content", {}).get("application/json", {}).get("schema")


def _identifier(name: str) -> str:
    return re.sub(r"\W", "_", name)


if __name__ == "__main__":
    TYPES_FILE.write_text(declarations(), "utf-8")
