"""Each language of the window, by its code, as it calls itself."""

LANGUAGES = {"en": "English", "nb": "Norsk bokmål", "zu": "isiZulu"}
