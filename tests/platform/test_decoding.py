import pytest

from workbench.errors import UserError
from workbench.linguistics.formats.decoding import decode

GERMAN = "Der Müller trägt die schönen Äpfel über die Brücke.\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id;word\n1;Füße\n2;Dach\n", "cp1252"),
        ("The miller sold 2½ sacks of flour at the market, and went home before dark.\n" * 3, "cp1252"),
        ("L’été, les élèves vont à la rivière après le déjeuner.\n", "cp1252"),
        ("Wort\tZahl\nMühle\t3\n", "utf-16"),
        ("Мельник несёт яблоки через старый мост в город.\n", "cp1251"),
        ("Мельник несёт яблоки через старый мост в город.\n", "koi8-r"),
        ("Ο μυλωνάς κουβαλά τα μήλα πάνω από την παλιά γέφυρα.\n", "cp1253"),
        ("Değirmenci kırmızı elmaları köprünün üstünden şehre taşıyor.\n", "cp1254"),
        ("Młynarz niesie świeże jabłka przez most, a żona idzie za nią.\n", "cp1250"),
        ("粉屋は古い橋を渡って、りんごを町へ運んでいます。\n", "cp932"),
        ("磨坊主人每天早上把新鲜的苹果从老桥上运到城里去。\n", "gbk"),
        ("방앗간 주인은 오래된 다리를 건너 사과를 시장으로 나릅니다.\n", "cp949"),
        ("Wort\tZeichen\n" + "ñ😀" * 30, "utf-16"),
        ("", "ascii"),
    ],
)
@pytest.mark.parametrize("copies", [1, 40])
def test_an_encoding_is_found(text, encoding, copies):
    assert decode((text * copies).encode(encoding), "a.txt") == text * copies


def test_a_short_file_with_many_runs_of_letters_does_not_stall():
    """Its 63 letters can be cut into pieces in billions of ways."""
    text = "Вот наш дом, там наш сад, где был мой кот. Она его там еще раз как его сын под ним."
    assert decode(text.encode("cp1251"), "a.txt") == text


@pytest.mark.parametrize("stray", [b"\x96", b"\xe4", b"\xff"])
@pytest.mark.parametrize("line", [8, 20, 31])
def test_a_stray_byte_in_utf8_is_named_with_its_line(stray, line):
    content = (GERMAN * (line - 1)).encode() + stray + (GERMAN * (31 - line)).encode()
    with pytest.raises(UserError, match=rf"Line {line} of a\.txt"):
        decode(content, "a.txt")


def test_an_encoding_that_cannot_be_told_is_asked():
    with pytest.raises(UserError, match=r"a\.txt cannot be told.*line 1"):
        decode(b"\x96" + "Мельник несёт яблоки через старый мост в город.\n".encode() * 9, "a.txt")


def test_lines_are_counted_in_the_files_own_encoding():
    content = "Ċ\r\nĊ\r\n".encode("utf-16") + b"\x00\xd8a\x00"
    with pytest.raises(UserError, match="Line 3 of"):
        decode(content, "a.txt", "utf-16")


def test_a_few_control_characters_do_not_make_a_short_text_binary():
    text = "A page\x0c ends,\x01 a bell\x07 rings, \x1b[0m and that is all.\x1a"
    assert decode(text.encode(), "a.txt") == text


@pytest.mark.parametrize(
    ("sentence", "encoding"),
    [
        ("Ο μυλωνάς κουβαλά τα μήλα πάνω από την παλιά γέφυρα.\n", "cp1253"),
        ("Мельник несёт яблоки через старый мост в город.\n", "cp1251"),
        ("Мельник несёт яблоки через старый мост в город.\n", "koi8-r"),
    ],
)
def test_a_heading_in_capitals_does_not_decide_the_encoding(sentence, encoding):
    text = sentence.upper() * 2 + sentence * 10
    assert decode(text.encode(encoding), "a.txt") == text
