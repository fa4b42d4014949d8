"""Bring resources/translations up to date with the source: `python packaging/tools/translations.py`.

New strings are added to each .ts file as unfinished, old ones are dropped, and the .qm files are compiled.
Strings are found with `ast` rather than lupdate, which misses calls inside f-strings and the plural count.
"""

import ast
import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

from cardgames.core.languages import LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = ROOT / "resources" / "translations"
CONTEXT = "cardgames"


def source_strings() -> dict[str, bool]:
    """Every string passed to `tr`, and whether it has plural forms."""
    strings = {}
    for path in sorted((ROOT / "cardgames").rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id == "tr":
                text = call.args[0]
                if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
                    raise ValueError(f"{path}:{call.lineno}: tr needs a literal string")
                strings[text.value] = len(call.args) > 1
    return strings


def wanted(language: str) -> dict[str, bool]:
    """English is the source, so it needs only its plurals."""
    return {text: plural for text, plural in source_strings().items() if plural or language != "en"}


def read(language: str) -> dict[tuple[str, str], list[str]]:
    """The finished translations by context and source: one form, or the singular and the plural."""
    path = CATALOGUES / f"{language}.ts"
    catalogue = {}
    for context in ElementTree.parse(path).iter("context") if path.exists() else ():
        for message in context.iter("message"):
            translation = message.find("translation")
            if translation is not None and translation.get("type") != "unfinished":
                forms = [form.text or "" for form in translation] or [translation.text or ""]
                catalogue[context.findtext("name", ""), message.findtext("source", "")] = forms
    return catalogue


def write(language: str, known: dict[tuple[str, str], list[str]]) -> None:
    # Other contexts hold Qt's own texts, such as the file chooser's, for which Qt has no such catalogue.
    messages = {(CONTEXT, text): plural for text, plural in wanted(language).items()}
    messages |= {key: len(forms) > 1 for key, forms in known.items() if key[0] != CONTEXT}
    root = ElementTree.Element("TS", version="2.1", language=language)
    if language != "en":
        root.append(ElementTree.Comment(" Model-translated. "))
    contexts: dict[str, ElementTree.Element] = {}
    for (name, text), plural in messages.items():
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(contexts[name], "message", {"numerus": "yes"} if plural else {})
        ElementTree.SubElement(message, "source").text = text
        forms = known.get((name, text))
        translation = ElementTree.SubElement(message, "translation", {} if forms else {"type": "unfinished"})
        if plural:
            for form in forms or ("", ""):
                ElementTree.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    ElementTree.indent(root)
    xml = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    (CATALOGUES / f"{language}.ts").write_bytes(xml + b"\n")


def main() -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    for language in LANGUAGES:
        write(language, read(language))
        subprocess.run([lrelease, CATALOGUES / f"{language}.ts"], check=True)


if __name__ == "__main__":
    main()
