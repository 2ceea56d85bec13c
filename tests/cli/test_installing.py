"""Installed outside the checkout, as a user has it. Its libraries are this environment's, so no network is needed."""

import json
import os
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from support import ROOT


def pip(*args):
    subprocess.run(
        [sys.executable, "-m", "pip", *map(str, args), "-q", "--no-deps", "--no-build-isolation"], check=True
    )


def wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        pytest.skip("this is not a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.slow)])
def test_an_installed_referee_plays_a_hand_and_serves_its_pages(source, tmp_path):
    site = tmp_path / "site"
    pip("install", source(tmp_path), "--target", site)
    env = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}

    def output(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=env, encoding="utf-8")

    referee = shutil.which("referee", path=site / "bin")
    assert str(site) in output(sys.executable, "-c", "from referee.rulebook.shipped import RULES; print(RULES)")
    shipped = [file for folder in ("referee", "rules") for file in (ROOT / folder).rglob("*.*") if file.is_file()]
    wanted = {file.relative_to(ROOT).as_posix().removeprefix("referee/") for file in shipped if file.suffix != ".pyc"}
    assert not [file for file in wanted if not (file.endswith(".DS_Store") or (site / "referee" / file).is_file())]
    assert "Cy pays Ann" in output(referee, "demo")
    output(referee, "do", "seat Ann Bob; hand 666; As; b .05 f", "--house", "gentle")
    assert "Ann takes $0.10" in output(referee, "export", "--format", "html")

    serve = [referee, "serve", "--port", "0", "--json"]
    with subprocess.Popen(serve, cwd=tmp_path, env=env, stdout=subprocess.PIPE) as server:
        try:
            url, browser = json.loads(server.stdout.readline())["url"], build_opener(ProxyHandler({}))
            static = [f"/static/{file.name}" for file in (ROOT / "referee/web/static").iterdir()]
            assert all(browser.open(url + path).read() for path in ("/", "/table", "/dealer", *static))
        finally:
            server.terminate()
