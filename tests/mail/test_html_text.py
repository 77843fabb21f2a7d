import pytest

from pbem.mail.reading.html_text import html_as_text


@pytest.mark.parametrize(
    "struck",
    [
        "<s>2C</s>",
        '<span style="text-decoration: line-through">2C</span>',
        '<span style="text-decoration-line:LINE-THROUGH"><span>2C</span> 3C</span>',
    ],
)
def test_what_was_struck_out_is_not_read(struck):
    assert html_as_text(f"<p>play {struck}<span>7H</span></p>") == "play 7H"
