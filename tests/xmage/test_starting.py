"""What a user is told when XMage cannot start. These tests need neither XMage nor Java."""

import pytest

from mtg_conformance import CannotStart, open_engine
from support import bridges
from support.runs import Project

OWN_JARS = ("mage", "mage-sets", "mage-common")
PLUGINS = ("player-human", "game-twoplayerduel", "game-freeforall", "game-commanderduel")
LIBRARIES = ("gson-2.13.2", "guava-33.4.8-jre", "jsoup-1.21.2", "protobuf-java-3.25.8", "reload4j-1.2.22")


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "my xmage").mkdir()
    monkeypatch.setenv("XMAGE_HOME", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    return folder


@pytest.fixture
def failing_jdk(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", bridges.failing_jdk(tmp_path / "jdk"))


def install(server, version="1.4.61"):
    names = [f"lib/{name}-{version}" for name in OWN_JARS] + [f"lib/{name}" for name in LIBRARIES]
    names += [f"plugins/mage-{name}-{version}" for name in (*PLUGINS, "game-commanderfreeforall")]
    for name in names:
        (jar := server / f"{name}.jar").parent.mkdir(parents=True, exist_ok=True)
        jar.touch()


def complaint():
    with pytest.raises(CannotStart) as raised:
        open_engine("xmage")
    return str(raised.value)


def test_the_command_line_asks_for_xmage_home(tmp_path):
    project = Project(tmp_path)
    project.cases(quiet="alice")
    done = project.call("run", "cases", "--engine", "xmage", XMAGE_HOME="")
    assert done.returncode == 2
    assert "XMAGE_HOME is not set. Set XMAGE_HOME to the folder" in done.stderr


def test_a_home_that_is_no_folder_is_named(home):
    home.rmdir()
    assert f"{home}, which is not a folder" in complaint()


def test_a_home_without_jars_is_named(home):
    assert f"no XMage jars in {home}" in complaint()


def test_a_missing_jar_is_named(home):
    install(home / "mage-server")
    (home / "mage-server/lib/mage-sets-1.4.61.jar").unlink()
    assert "lacks mage-sets-1.4.61.jar." in complaint()


def test_an_old_version_is_named_with_the_one_that_fits(home):
    install(home / "mage-server", "1.4.9")
    message = complaint()
    assert "XMage 1.4.9" in message and "too old" in message and "1.4.61" in message


@pytest.mark.parametrize("server", ["mage-server", "xmage/mage-server", "."])
def test_with_the_jars_found_a_jdk_is_asked_for(home, server):
    install(home / server)
    assert "Install a JDK" in complaint()


def test_a_version_that_does_not_compile_is_named_and_leaves_nothing_in_the_cache(home, failing_jdk):
    install(home / "mage-server", "1.5.0")
    message = complaint()
    assert "does not fit this XMage 1.5.0" in message and "cannot find symbol" in message
    assert [list(folder.iterdir()) for folder in home.parent.rglob("mtg-conformance/xmage")] == [[]]


def test_a_cache_that_cannot_be_made_is_named(home, failing_jdk):
    install(home / "mage-server")
    for in_the_way in ("cache", "Library"):
        (home.parent / in_the_way).touch()
    assert "cannot be compiled into" in complaint()
