from tests.support.club import Club


def test_smoke(tmp_path):
    club = Club(tmp_path, format=2).begin("discard", 2, rounds=1, deadline="2 days at 18:00").play()
    assert club.audit().complete
