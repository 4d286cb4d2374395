"""Users' photos, as cameras take them and as people name them."""

import io
import re
import unicodedata

import pytest
from PIL import ExifTags, Image

from voicegm.words import pictures
from voicegm.words.deck import Face


def face(picture):
    return Face("1", "chat", ("chat",), picture=picture)


@pytest.fixture
def printed(voicegm, write, tmp_path):
    def run(picture, action="print"):
        rows = "".join(f"{n};mot{n};{picture if n == 0 else ''}\n" for n in range(6))
        deck, out = write("d.csv", f"Carte;Mots;Photo\n{rows}"), tmp_path / "d.pdf"
        result = voicegm("deck", action, "--deck", deck, *["--out", out] * (action == "print"))
        assert result.code == 0
        return result.err, out.read_bytes() if out.exists() else b""

    return run


@pytest.mark.parametrize("width", [400, 4000])
def test_a_photo_is_printed_upright_and_small(width, printed, tmp_path):
    photo, exif = Image.new("RGB", (width, width // 2), "blue"), Image.Exif()
    photo.paste("red", (0, 0, width // 2, width // 2))
    exif[ExifTags.Base.Orientation] = 6  # the camera was upright: the left is the top
    photo.save(tmp_path / "chat.jpg", exif=exif)
    warnings, pdf = printed("chat.jpg")
    inside = Image.open(io.BytesIO(re.search(rb"\xff\xd8\xff.*\xff\xd9", pdf, re.DOTALL)[0]))
    height = min(width, 800)
    assert (warnings, inside.size) == ("", (height // 2, height))
    assert inside.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=5)


def test_a_large_picture_keeps_its_transparency(printed, tmp_path):
    Image.new("RGBA", (1600, 1600), (255, 0, 0, 9)).save(tmp_path / "chat.png")
    warnings, pdf = printed("chat.png")
    assert (warnings, b"/SMask" in pdf, b"/Width 800" in pdf) == ("", True, True)


def test_a_drawing_may_begin_with_a_comment(printed, write):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    write("chat.svg", f"\ufeff<!-- Zoé -->\n{svg}")
    assert printed("chat.svg")[0] == ""


@pytest.mark.parametrize("name", ["Été/IMG_1.JPG", "été\\img_1.jpg", ".\\ÉTÉ/Img_1.jpg"])
def test_a_photo_is_found_whatever_the_case_or_slashes(name, tmp_path):
    (folder := tmp_path / unicodedata.normalize("NFD", "Été")).mkdir()
    (folder / "IMG_1.JPG").write_bytes(b"photo")
    assert pictures.read(face(name), tmp_path) == (b"photo", "image/jpeg")


@pytest.mark.parametrize("action", ["print", "check"])
@pytest.mark.parametrize(
    ("name", "cause"), [("chat.HEIC", "not supported"), ("perdu.png", "nor a file beside the deck")]
)
def test_a_picture_that_cannot_be_shown_is_named_with_its_cause(
    action, name, cause, printed, write
):
    write("chat.HEIC", b"\0\0\0\x18ftypheic")
    (warning,) = printed(name, action)[0].splitlines()
    assert name in warning and cause in warning


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("🦦", "1F9A6"),
        ("1f9a6", "1F9A6"),
        ("❤️", "2764"),
        ("🇫🇷", "1F1EB-1F1F7"),
        ("🏴‍☠️", "1F3F4-200D-2620-FE0F"),
        ("7️⃣", "0037-FE0F-20E3"),
    ],
)
def test_a_deck_can_name_any_emoji(written, code):
    picture = pictures.read(face(written), None)
    assert picture == pictures.emoji(code)
    assert b"<svg" in picture.content
