"""The manual's page and the two examples."""

import csv
import doctest
import importlib.util
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import amazons

SOURCE = Path(os.environ["SOURCE_DIR"])


class Manual(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        os.symlink(SOURCE / "examples", "examples")

    def test_the_examples_of_the_page_print_what_it_says(self):
        subprocess.check_output([os.environ["AMAZONS"], "db", "build", "rooms.db", "--frame=3x2"])
        for page in ("README.md", "docs/python.md"):
            blocks = re.findall(r"```pycon\n(.*?)```", (SOURCE / page).read_text("utf-8"), re.S)
            test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
            failed, tried = doctest.DocTestRunner(verbose=False).run(test)
            self.assertEqual((failed, tried > 0), (0, True))
        self.assertEqual(doctest.testmod(amazons, verbose=False), (0, 2))

    def test_the_page_names_all_that_the_package_offers(self):
        page = (SOURCE / "docs/python.md").read_text("utf-8")
        classes = (amazons.Game, amazons.Position, amazons.Record)
        names = [name for each in classes for name in vars(each) if name[0] != "_"]
        names += amazons.__all__
        self.assertEqual([name for name in names if not re.search(rf"\b{name}\b", page)], [])

    def test_endgames_are_labelled(self):
        subprocess.check_output([sys.executable, "examples/label_endgames.py", "labels.csv", "95"])
        rows = list(csv.DictReader(Path("labels.csv").read_text().splitlines()))
        self.assertEqual(len(rows), 95)
        for row in rows:
            self.assertLessEqual(int(row["lead_min"]), int(row["lead_max"]))
        last = amazons.Position(rows[9]["position"]).solve(rows[9]["to_move"], margin=True)
        self.assertTrue(int(rows[9]["lead_min"]) <= last.lead_min <= int(rows[9]["lead_max"]))

    @unittest.skipUnless(importlib.util.find_spec("matplotlib"), "Matplotlib is not installed")
    def test_the_pattern_is_checked_and_plotted(self):
        command = [sys.executable, "examples/strip_pattern.py", "plot.png", "7"]
        self.assertIn("holds for all", subprocess.check_output(command, text=True))
        self.assertTrue(Path("plot.png").read_bytes().startswith(b"\x89PNG"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
