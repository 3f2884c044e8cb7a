"""Asking in a terminal. An answer that will not do gets one line, and the question again."""

import re
import textwrap
from collections.abc import Callable, Mapping
from typing import TypeVar

from pico_snake.errors import UserError

_WIDTH = 79

Answer = TypeVar("Answer")


class BadAnswer(Exception):
    """The message says what to answer instead."""


def say(text: str, indent: str = "") -> None:
    print(
        textwrap.fill(
            text,
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=indent,
            break_long_words=False,
            break_on_hyphens=False,
        ),
        flush=True,
    )


def paragraph(text: str) -> None:
    print()
    say(text)


def ask(prompt: str, understand: Callable[[str], Answer]) -> Answer:
    while True:
        try:
            return understand(" ".join(input(f"{prompt} ").split()))
        except BadAnswer as advice:
            print(f"  {advice}")
        except UnicodeDecodeError:
            print("  Use plain letters and digits.")
        except EOFError:
            print()
            raise UserError("setup needs your answers; run it in a terminal") from None


def wait_for_enter(prompt: str) -> None:
    ask(prompt, str)


def choose(
    question: str, options: Mapping[str, Answer], headings: Mapping[int, str] | None = None
) -> Answer:
    """An option is chosen by its number, or by words that only it has, or only it starts with.

    `headings` go above the options with those numbers.
    """
    paragraph(question)
    numbered = {str(number): text for number, text in enumerate(options, 1)}
    for number, text in numbered.items():
        if heading := (headings or {}).get(int(number)):
            print(f" {heading}")
        print(f" {number:>2}  {text}")

    def understand(typed: str) -> Answer:
        if text := numbered.get(typed.rstrip(".)")):
            return options[text]
        if typed and not typed.isdigit():
            words = re.compile(rf"(?i)(?<![\w.]){re.escape(typed)}(?!\w)")
            for has in (words.match, words.search):
                if len(found := [text for text in options if has(text)]) == 1:
                    return options[found[0]]
        raise BadAnswer(f"Type a number from 1 to {len(options)}.")

    return ask(f"Your answer (1-{len(options)}):", understand)


def listed(items: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if items[1:] else "".join(items)
