"""Classes of rooms, databases and batches."""

import importlib.util
import itertools
import os
import sqlite3
import subprocess
import tempfile
import unittest
from unittest import mock

import amazons
from amazons import FileError, InputError, Position


class Lists(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(amazons.configure)
        self.path = f"{folder.name}/rooms.db"
        subprocess.check_output([os.environ["AMAZONS"], "db", "build", self.path, "--frame", "4x2"])

    def test_a_class_is_the_rooms_of_its_database(self):
        stored = dict(amazons.database_rooms(self.path))
        self.assertCountEqual(amazons.rooms((2, 4)), stored)
        self.assertEqual(stored, {room: room.value() for room in stored})
        self.assertEqual({len(str(room).replace("#", "").replace("|", ""))
                          for room in amazons.rooms((4, 2), min_size=5, max_size=6)}, {5, 6})

    def test_a_vast_class_starts_at_once(self):
        self.assertEqual(len(list(itertools.islice(amazons.rooms(amazons=(2, 1)), 1000))), 1000)

    def test_a_list_and_its_games_outlast_forgetting(self):
        rooms = amazons.database_rooms(self.path)
        first = list(itertools.islice(rooms, 200))
        amazons.configure(threads=1, memory=64 << 20, database=self.path)
        for room, value in [*first, *rooms]:
            self.assertEqual(room.value(), value)

    def test_bad_classes_and_files_are_refused(self):
        self.assertRaises(InputError, amazons.rooms, (2**32 + 3, 2))
        self.assertRaises(InputError, amazons.rooms, amazons=(5, 0))
        self.assertRaises(FileError, amazons.database_rooms, self.path + ".missing")
        self.assertRaises(FileError, amazons.configure, database=__file__)
        database = sqlite3.connect(self.path)
        database.executescript("DELETE FROM placements WHERE size = 5")
        database.close()
        rooms = amazons.database_rooms(self.path)
        for _ in range(2):
            self.assertRaisesRegex(FileError, "damaged", list, rooms)


class Batches(unittest.TestCase):
    def test_a_batch_is_each_position_alone(self):
        rooms = list(amazons.rooms((4, 2), min_size=6))
        sides = [("black", "white")[i % 2] for i in range(len(rooms))]
        with mock.patch("amazons.batch.CHUNK", 50):
            verdicts = amazons.solve_many(iter(rooms), sides, margin=True)
        self.assertEqual([(v.to_move, v.winner, v.margin) for v in verdicts], [
            (v.to_move, v.winner, v.margin)
            for v in (room.solve(side, margin=True) for room, side in zip(rooms, sides))
        ])
        self.assertEqual(amazons.solve_many([]), [])

    def test_the_limit_is_for_each_position(self):
        verdicts = amazons.solve_many([Position.start(), "x.o white"] * 3, nodes=2e3)
        self.assertEqual([(v.winner, v.stopped_by) for v in verdicts],
                         [(None, "nodes"), ("white", None)] * 3)

    def test_a_bad_position_is_found_before_any_work(self):
        never_ends = Position.start()
        for bad in ("x..|o.", "x.o"):
            with self.assertRaisesRegex(InputError, "^position 1: "):
                amazons.solve_many([never_ends, bad])
        self.assertRaisesRegex(InputError, "2 sides", amazons.solve_many, [never_ends], [1, -1])
        self.assertRaises(TypeError, amazons.solve_many, "x.o", "black")

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "NumPy is not installed")
    def test_numpy_arrays_are_taken(self):
        import numpy

        boards = numpy.array([[[1, 0, 0, 2, -1]], [[1, 2, 0, 0, -1]]] * 2)
        for array in (boards, boards.astype("int8")[:, :, ::-1], boards.astype("float32")):
            verdicts = amazons.solve_many(array, numpy.array([1, 1, -1, -1]), margin=True)
            self.assertEqual([v.lead_min for v in verdicts], [1, -3, -3, 1])
        self.assertEqual(numpy.int64(2) + amazons.Game(numpy.int64(1)), 3)


if __name__ == "__main__":
    unittest.main(verbosity=2)
