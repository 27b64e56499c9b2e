"""How a build of Argentum is found, and what a user is told when it cannot start. No test needs Java."""

import pytest

from mtg_conformance import CannotStart, open_engine
from mtg_conformance.adapters.argentum.installation import find_jars
from mtg_conformance.adapters.jvm.jdk import find_jdk
from support.bridges import failing_jdk
from support.runs import Project

MODULES = ("mtg-sdk", "rules-engine", "mtg-sets", "mtg-sets/core", "mtg-sets/1993-1999", "mtg-sets/2024")
LIBRARIES = (
    ("org.jetbrains.kotlin", "kotlin-stdlib", "2.4.0"),
    ("org.jetbrains.kotlinx", "kotlinx-serialization-core-jvm", "1.11.0"),
    ("org.jetbrains.kotlinx", "kotlinx-serialization-json-jvm", "1.11.0"),
    ("io.github.classgraph", "classgraph", "4.8.184"),
)
JARS = [f"{module.split('/')[-1]}.jar" for module in MODULES]
JARS += [f"{name}-{version}.jar" for _, name, version in LIBRARIES]
CATALOGUE = '[versions]\nkotlin = "2.4.0"\nkotlinxSerializationJSON = "1.11.0"\nclassgraph = "4.8.184"\n'


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "my argentum [1]").mkdir()
    monkeypatch.setenv("ARGENTUM_HOME", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.delenv("GRADLE_USER_HOME", raising=False)
    return folder


@pytest.fixture
def checkout(home):
    touch(home, "rules-engine/src/Any.kt", "gradle/libs.versions.toml")
    (home / "gradle/libs.versions.toml").write_text(CATALOGUE)
    touch(home, *(f"{module}/build/libs/{module.split('/')[-1]}.jar" for module in MODULES))
    for group, name, version in LIBRARIES:
        touch(
            home.parent / ".gradle/caches/modules-2/files-2.1",
            f"{group}/{name}/{version}/0a/{name}-{version}.jar",
        )
    return home


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def complaint():
    with pytest.raises(CannotStart) as raised:
        open_engine("argentum")
    return str(raised.value)


def test_the_command_line_asks_for_argentum_home(tmp_path):
    project = Project(tmp_path)
    project.cases(quiet="alice")
    done = project.call("run", "cases", "--engine", "argentum", ARGENTUM_HOME="")
    assert done.returncode == 2
    assert "ARGENTUM_HOME is not set. Set ARGENTUM_HOME to a checkout" in done.stderr


def test_a_home_without_jars_is_named(home):
    assert f"no Argentum jars in {home}" in complaint()


@pytest.mark.parametrize("place", [".", "lib", "BOOT-INF/lib"])
def test_a_folder_gives_the_jars_that_are_needed_and_no_others(home, place):
    touch(home / place, *JARS, "spring-core-7.0.1.jar", "rules-engine-test-fixtures.jar")
    assert sorted(jar.name for jar in find_jars()) == sorted(JARS)


def test_all_that_a_folder_lacks_is_named(home):
    touch(home, *(jar for jar in JARS if not jar.startswith(("core", "1993", "2024", "classgraph"))))
    assert "lacks core.jar, the jars of the cards, such as 2024.jar, classgraph-*.jar." in complaint()


def test_a_checkout_gives_its_own_jars_and_the_libraries_of_its_catalogue(checkout):
    touch(checkout, "rules-engine/build/libs/rules-engine-test-fixtures.jar")
    cache = checkout.parent / ".gradle/caches/modules-2/files-2.1"
    touch(cache, "org.jetbrains.kotlin/kotlin-stdlib/1.9.0/0b/kotlin-stdlib-1.9.0.jar")
    assert sorted(jar.name for jar in find_jars()) == sorted(JARS)


def test_a_module_that_is_not_built_is_named(checkout):
    (checkout / "mtg-sets/2024/build/libs/2024.jar").unlink()
    assert "has no jar in build/libs for mtg-sets/2024." in complaint()


def test_a_library_that_is_not_in_gradles_cache_is_named(checkout, monkeypatch):
    monkeypatch.setenv("GRADLE_USER_HOME", str(elsewhere := checkout.parent / "elsewhere"))
    assert f"{elsewhere} lacks kotlin-stdlib-2.4.0.jar" in complaint()


@pytest.mark.parametrize("text", ["[versions", "[versions]\n", "versions = 1"])
def test_a_catalogue_that_does_not_tell_the_versions_is_named(checkout, text):
    (checkout / "gradle/libs.versions.toml").write_text(text)
    assert f"cannot be read from {checkout / 'gradle/libs.versions.toml'}" in complaint()


def test_with_the_jars_found_a_jdk_is_asked_for(checkout):
    assert "Install a JDK, version 21 or later" in complaint()


@pytest.mark.parametrize("version", ["1.8.0_392", "17.0.15"])
def test_an_old_jdk_is_named(checkout, monkeypatch, version):
    monkeypatch.setenv("JAVA_HOME", jdk := failing_jdk(checkout.parent / "jdk", version))
    assert f"{jdk} is too old for Argentum. Set JAVA_HOME to a JDK of version 21" in complaint()


def test_the_jdk_on_the_path_serves_where_that_of_java_home_is_too_old(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", failing_jdk(tmp_path / "old", "17.0.15"))
    monkeypatch.setenv("PATH", failing_jdk(tmp_path / "new", "25") + "/bin")
    assert find_jdk("Argentum", 21).programs.parent.name == "new"
    assert find_jdk("XMage", 8).programs.parent.name == "old"


def test_a_build_that_the_bridge_does_not_fit_gets_the_compilers_words(checkout, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", failing_jdk(checkout.parent / "jdk", "21.0.2"))
    message = complaint()
    assert (
        "does not fit this Argentum" in message and "24c27f1" in message and "cannot find symbol" in message
    )
