"""Bring each language's catalogue up to date with the source, and compile it."""

import argparse
import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tienlen.resources import asset_path
from tienlen.ui.language import LANGUAGES

SOURCE = Path(__file__).resolve().parents[1] / "tienlen"
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def source_messages() -> Catalog:
    template = Catalog()
    for file, _line, message, _comments, context in extract_from_dir(SOURCE):
        template.add(message, locations=[(Path(file).as_posix(), 0)], context=context)
    return template


def po_path(language: str) -> Path:
    return asset_path("locale", language, "LC_MESSAGES", "tienlen.po")


def read_catalogue(language: str) -> Catalog:
    if not po_path(language).exists():
        return Catalog(language, project="Tiến Lên", header_comment="", fuzzy=False)
    with po_path(language).open("rb") as file:
        return read_po(file, language)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    template = source_messages()
    for language in TRANSLATED:
        catalogue, path = read_catalogue(language), po_path(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True, sort_by_file=True)
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(language)))
        missing = [m.id for m in catalogue if not (all(m.string) if m.pluralizable else m.string)]
        print(f"{path}: {len(catalogue)} messages, {len(missing)} to translate")
        for message in missing:
            print(f"  {message}")


if __name__ == "__main__":
    main()
