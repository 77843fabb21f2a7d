from tests.support.clones import table
from tests.support.club import REFEREE, pbem

__all__ = ["table"]


def warnings(table, name=REFEREE):
    ran = pbem("status", "--json", home=table.machine(name).home.path, now=table.now)
    return ran.json.get("warnings", [])


def test_a_referee_is_warned_after_three_failures_in_a_row_and_until_a_success(table):
    table.host().join("Ada")
    away = table.remote.rename(table.root / "away")
    for count in (0, 0, 1):
        assert table.cli(REFEREE, "sync").status == table.cli("Ada", "sync").status == 1
        assert len(warnings(table)) == count
    assert "The last 3 syncs of Friday club failed." in warnings(table)[0]
    assert warnings(table, "Ada") == []
    away.rename(table.remote)
    assert table.cli(REFEREE, "sync").status == 0
    assert warnings(table) == []


def test_a_referee_who_has_stopped_syncing_is_warned_until_the_game_is_over(table):
    table.host().cli(REFEREE, "sync")
    table.wait(days=1)
    assert warnings(table) == []
    table.wait(days=2)
    assert "Friday club was last synced on" in warnings(table)[0]
    table.decide("end")
    assert warnings(table) == []


def test_a_game_in_a_shared_folder_needs_no_syncs(club):
    club.host().cli(REFEREE, "sync")
    club.wait(days=9)
    assert warnings(club) == []
