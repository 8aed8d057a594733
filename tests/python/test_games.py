"""Game and Thermograph, against the laws of games and the command's calculator."""

import copy
import os
import pickle
import random
import subprocess
import unittest
from fractions import Fraction
from xml.etree import ElementTree

from amazons import Game, InputError, UndefinedError


def random_game(generator, depth):
    if not depth:
        return Game(Fraction(generator.randint(-8, 8), 4))
    left, right = (
        [random_game(generator, depth - 1) for _ in range(generator.randint(0, 2))] for _ in "LR"
    )
    return Game(left=left, right=right)


class Games(unittest.TestCase):
    def test_the_operators_keep_the_laws(self):
        generator = random.Random(16)
        for _ in range(100):
            g, h = random_game(generator, 3), random_game(generator, 2)
            self.assertEqual(g + h - h, g)
            self.assertEqual(hash(g + h), hash(h + g))
            self.assertEqual(3 * g, sum([g, g, g]))
            self.assertEqual(g * -2, -g - g)
            self.assertEqual((g + h).mean, g.mean + h.mean)
            self.assertEqual(Game(left=g.left_options, right=g.right_options), g)
            self.assertEqual(Game(str(g)), g)
            order = [g < h, g == h, g > h, g.confused_with(h)]
            self.assertEqual(order, [(g - h).outcome == outcome for outcome in "RPLN"])
            self.assertEqual([g <= h, g >= h], [any(order[:2]), any(order[1:3])])

    def test_numbers_mix_with_pythons(self):
        half = Game("{0|1}")
        self.assertEqual({half, Fraction(1, 2), 0.5}, {half})
        self.assertEqual((1 - half, half + 1, 0 * half), (half, Fraction(3, 2), 0))
        self.assertTrue(0 < half < 1)
        self.assertNotEqual(half, Fraction(1, 3))
        self.assertNotEqual(half, "1/2")
        self.assertEqual([bool(Game(text)) for text in ("0", "*")], [False, True])
        self.assertTrue(Game(2**20000).mean == 2**20000)
        hot = Game("{5|3||1}")
        numbers = [hot.left_stop, hot.right_stop, hot.mean, hot.temperature]
        self.assertEqual(numbers, [3, 1, Fraction(5, 2), Fraction(3, 2)])
        self.assertEqual({type(number) for number in numbers}, {Fraction})

    def test_every_operation_is_the_calculators(self):
        g, up = Game("{4|1,{2|0}}"), Game("^")
        answers = {
            "g.Cool(1/2)": g.cool(Fraction(1, 2)), "g.Freeze": g.freeze(), "g.Heat(1)": g.heat(1),
            "g.Overheat(1*,2)": g.overheat("1*", 2), "g.NortonProduct(^)": g.norton_product(up),
            "g.ConwayProduct(2)": g.conway_product(2), "g:^": g.ordinal_sum(up),
            "+-g": g.plus_minus(), "g.Tiny": g.tiny(), "g.Miny": g.miny(),
            "^.Companion": up.companion(), "^.AtomicWeight": up.atomic_weight(),
            "(g+^).ReducedCanonicalForm": (g + up).reduced_canonical_form(),
            "^.Pow(3)": up.pow(3), "^.PowTo(3)": up.pow_to(3),
            "^.UptimalExpansion": up.uptimal_expansion(), "g.Birthday": g.birthday,
            "g.FollowerCount": g.follower_count, "g.StopCount": g.stop_count,
        }
        for name in ("LeftIncentives", "RightIncentives", "Incentives"):
            games = getattr(g, name.replace("tI", "t_I").lower())
            answers[f"g.{name}"] = "{%s}" % ",".join(map(str, games))
        for kind in "number integer nimber infinitesimal all_small numberish atomic".split():
            for text in ("1/2", "2", "*2", "^", "Tiny(1)", "1*", "+-1"):
                holds = getattr(Game(text), f"is_{kind}")
                answers[f"({text}).Is{kind.replace('_', '')}"] = str(holds).lower()
        command = [os.environ["AMAZONS"], "eval", f"g := {g}", *answers]
        printed = subprocess.check_output(command, text=True).splitlines()[1:]
        self.assertEqual(dict(zip(answers, printed)), {k: str(v) for k, v in answers.items()})

    def test_errors_name_their_cause(self):
        for text in ("{1|", "1/3", "1 < 2", "1\0+1", "\udc80", ""):
            self.assertRaises(InputError, Game, text)
        self.assertRaisesRegex(InputError, "^(?!column)", Game, Fraction(1, 3))
        self.assertRaisesRegex(UndefinedError, "^only an infinitesimal", Game(1).atomic_weight)
        self.assertRaises(UndefinedError, Game("*").as_fraction)
        for misuse in (
            lambda: Game(0.5), lambda: Game(1) + "1", lambda: Game(1) < None,
            lambda: Game(1) * Game(1), lambda: Game(left="12"), lambda: Game(1, left=[0]),
        ):
            self.assertRaises(TypeError, misuse)

    def test_games_are_copied_and_pickled(self):
        game = Game('Amazons("x....|o....")')
        for thing in (game, game.thermograph):
            self.assertEqual(pickle.loads(pickle.dumps(thing)), thing)
            self.assertEqual(copy.deepcopy(thing), thing)

    def test_a_notebook_gets_typeset_values_and_drawn_thermographs(self):
        self.assertEqual(Game("^")._repr_latex_(), f"${Game('^').to_latex()}$")
        self.assertIn(r"\uparrow", Game("^").to_latex())
        graph = Game("{3|1}").thermograph
        self.assertEqual(graph.left_wall, ((-1, 4), (1, 2)))
        self.assertEqual(graph.right_wall, ((-1, 0), (1, 2)))
        for text in ("{3|1}", "0", "1/2", "*"):
            picture = ElementTree.fromstring(Game(text).thermograph._repr_svg_())
            self.assertTrue(picture.tag.endswith("svg"))
        self.assertIn("tikzpicture", graph.to_tikz())


if __name__ == "__main__":
    unittest.main(verbosity=2)
