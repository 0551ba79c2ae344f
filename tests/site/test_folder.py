import pytest

from freecell.site.files import SiteError, read_folder
from freecell.site.folder import INVENTORY, write_site


def contents(folder):
    return {name: body for name, body in read_folder(folder).items() if name != INVENTORY}


def test_a_rebuild_replaces_the_earlier_build_and_spares_other_files(tmp_path):
    folder = tmp_path / "new" / "site"
    write_site({"index.html": b"1", "old/a.js": b"a"}, folder)
    (folder / "CNAME").write_bytes(b"mine")
    write_site({"index.html": b"2", "new/b.js": b"b"}, folder)
    assert contents(folder) == {"index.html": b"2", "new/b.js": b"b", "CNAME": b"mine"}
    assert not (folder / "old").exists()


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(SiteError, match="holds other files"):
        write_site({"index.html": b"site"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_file_that_no_build_wrote_is_not_overwritten(tmp_path):
    write_site({"index.html": b"1"}, tmp_path)
    (tmp_path / "notices.txt").write_bytes(b"mine")
    with pytest.raises(SiteError, match="not from an earlier build"):
        write_site({"index.html": b"2", "notices.txt": b"site"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"1", "notices.txt": b"mine"}


def test_an_edited_inventory_removes_nothing_outside_the_folder(tmp_path):
    outside, folder = tmp_path / "outside", tmp_path / "site"
    outside.write_bytes(b"mine")
    write_site({"index.html": b"1"}, folder)
    (folder / INVENTORY).write_text(f"index.html\n../outside\n{outside}\n\n")
    write_site({"index.html": b"2"}, folder)
    assert outside.read_bytes() == b"mine"


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "site").write_bytes(b"mine")
    with pytest.raises(SiteError, match=r"Cannot write to .*site"):
        write_site({"index.html": b"1"}, tmp_path / "site")
