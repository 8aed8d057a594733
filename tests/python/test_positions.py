"""Positions and records, against the command and against a search written with their own moves."""

import functools
import json
import os
import pickle
import subprocess
import unittest
from fractions import Fraction
from pathlib import Path

from amazons import Archive, BudgetError, Game, InputError, Position, Record

EXAMPLES = Path(os.environ["SOURCE_DIR"]) / "examples"

ARCHIVE = "(;GM[18]PW[Zoë];W[djddgd]C[hm])(;GM[18];W[aaaaaa])(;GM[18];W[djddgd];B[jdhfei])"


def command(*words):
    return subprocess.check_output([os.environ["AMAZONS"], *map(str, words)], text=True)


@functools.lru_cache(maxsize=None)
def value_by_definition(text):
    position = Position(f'"{text}"')
    left, right = (
        [value_by_definition(str(position.play(move))) for move in position.moves(side)]
        for side in ("black", "white")
    )
    return Game(left=left, right=right)


class Positions(unittest.TestCase):
    def test_moves_and_values_agree(self):
        for text in ("x..|o..", "x.#|.o.|..#", "x.o + x.|.o"):
            self.assertEqual(Position(text).value(), value_by_definition(text))
        self.assertEqual(len(Position.start().moves()), 2176)

    def test_every_form_gives_the_same_position(self):
        position = Position("x.#|..o", "black")
        array = [[1, 0, 2], [0, 0, -1]]
        as_saved = b"\xef\xbb\xbfx.#\r\n..o\r\n"
        forms = [array, ["x.#", "..o"], as_saved, position.to_diagram(), position]
        self.assertEqual({Position(form, "black") for form in forms}, {position})
        self.assertEqual(position.to_array(), array)
        self.assertEqual(Position("q1*/2Q b - - 0 1"), position)
        self.assertEqual(pickle.loads(pickle.dumps(position)), position)
        self.assertEqual(eval(repr(position)), position)
        self.assertEqual(position + Position("x."), Position("x.#|..o + x. black"))
        self.assertEqual(position._repr_svg_(), command("show", position, "--svg", "-"))

    def test_a_move_is_its_name_and_its_squares(self):
        move, = Position([[0] * 26 + [2, 1, 0]]).moves("black")
        self.assertEqual((move, move.squares), ("ab1-ac1/ab1", ((27, 0), (28, 0), (27, 0))))
        move, = Position("o. + x.").moves("black")
        self.assertEqual((move, move.board, move.squares[1]), ("2:a1-b1/a1", 1, (1, 0)))

    def test_bad_input_is_refused(self):
        for source in ("", "x..|o.", "x\0o", [], [[1], [1, 0]], [[3]], [1, 0], [[0] * 41], 5, None):
            self.assertRaises(InputError, Position, source)
        room = Position("x..|o..")
        for question in (
            room.solve, room.moves, lambda: room.solve("red"), lambda: room.play("a2-a1/b1"),
            lambda: Position.start().play("a7-a6/a5"), lambda: room.value(time=0),
            lambda: room.value(time=float("nan")), lambda: room.value(nodes=-1),
            lambda: Position(["x" + "." * 11] * 11 + ["o" * 12]).value(),
        ):
            self.assertRaises(InputError, question)
        self.assertRaises(TypeError, room.play, 5)

    def test_a_limit_is_not_bad_input_and_leaves_what_is_proved(self):
        start = Position.start()
        with self.assertRaises(BudgetError) as caught:
            start.value(nodes=1000)
        self.assertNotIsInstance(caught.exception, ValueError)
        verdict = start.solve(time=0.01)
        self.assertEqual((verdict.winner, verdict.margin, verdict.stopped_by), (None, None, "time"))
        self.assertIn(start.rank_moves(nodes=1000)[0].move, start.moves())
        heat = Position("x....|.....|.....|....o").heat(nodes=1000)
        self.assertIsNone(heat.value)
        self.assertTrue(heat.mean_range[0] <= heat.estimated_mean <= heat.mean_range[1])
        self.assertEqual(Position("x...|o...").heat().temperature, 3)

    def test_an_analysis_is_the_commands(self):
        position = Position.from_file(EXAMPLES / "endgame.txt")
        analysis = position.analyse(winning_moves=True, line=True)
        expected = json.loads(command("analyse", position, "--json", "--moves"))
        self.assertEqual(analysis.value, sum(room.value() for room in position.rooms()))
        self.assertEqual([str(room.value) for room in analysis.rooms],
                         [room["value"] for room in expected["rooms"]])
        self.assertEqual(analysis.rooms[2].heat.thermograph.mean, Fraction(-13, 4))
        self.assertEqual(len(analysis.rooms[0].fill), 12)
        for verdict, data in zip(analysis.verdicts.values(), expected["verdicts"]):
            self.assertEqual((verdict.winner, verdict.margin), (data["winner"], data["margin_min"]))
            self.assertCountEqual(verdict.winning_moves, [m["move"] for m in data["winning_moves"]])
            self.assertEqual(len(verdict.candidates), 3)
            end = functools.reduce(Position.play, verdict.line, Position(position, verdict.to_move))
            self.assertEqual(end.moves(), [])
        self.assertIn("Sum: {1/2|-1}", repr(analysis))
        self.assertEqual(pickle.loads(pickle.dumps(analysis)), analysis)

    def test_an_explanation_gives_each_moves_value(self):
        position = Position("x#o. + xo..|....")
        explanation = position.explain()
        self.assertEqual(explanation.text, command("explain", position))
        for option in explanation.options:
            others = [room for room, label in zip(position.rooms(), "ABC") if label != option.room]
            rest = sum(room.value() for room in others)
            self.assertEqual(position.play(option.moves[-1]).value(), option.value + rest)
        self.assertEqual(sum(len(option.moves) for option in explanation.options),
                         len(position.moves("black") + position.moves("white")))
        self.assertIn(explanation.lines["white"][0], position.moves("white"))


class Records(unittest.TestCase):
    def test_a_record_is_its_positions(self):
        record = Record.from_file(EXAMPLES / "game.txt")
        self.assertEqual((len(record), record[0]), (53, Position.start()))
        self.assertEqual([before.play(move) for before, move in zip(record, record.moves)],
                         list(record)[1:])
        self.assertEqual(list(pickle.loads(pickle.dumps(record))), list(Record(record.to_sgf())))

    def test_an_archive_stops_at_a_bad_game_unless_told_to_go_on(self):
        games = iter(Archive(ARCHIVE))
        first = next(games)
        self.assertEqual((first.white, first.black, first.comments), ("Zoë", None, {1: "hm"}))
        self.assertRaisesRegex(InputError, "^game 2: ", next, games)
        errors = []
        lengths = [len(game.moves) for game in Archive(ARCHIVE, on_error=errors.append)]
        self.assertEqual((lengths, len(errors)), ([1, 2], 1))

    def test_a_part_that_is_left_out_gets_a_warning(self):
        with self.assertWarns(UserWarning):
            Record("(;GM[18];W[djddgd];B[jdhfei];W[agae])")

    def test_a_review_finds_the_mistakes(self):
        record, = Archive("A title\n\na2-d2/c2 a1-b1/b2", start=Position("x...|o..."))
        review = record.review()
        self.assertTrue(review.text.startswith("A title\nTurning point, proved"))
        self.assertEqual((review.turning_point.ply, review.turning_point.proved), (1, True))
        self.assertEqual([(m.move, m.cost_min, m.changed_winner) for m in review.mistakes],
                         [("a2-d2/c2", 8, True), ("a1-b1/b2", 4, False)])
        self.assertEqual([v.winner for v in review.verdicts], ["black", "white", "white"])
        for text in ("x.o", "x.o + x.", "(;GM[18];W[djddgd];AA[aa];B[jdhfei])"):
            self.assertRaises(InputError, Record(text).review)


if __name__ == "__main__":
    unittest.main(verbosity=2)
