"""What must not crash or hang the interpreter. Each case runs in one of its own."""

import os
import subprocess
import sys
import textwrap
import unittest

PRELUDE = """
import gc, os, signal, sys, threading, time
import amazons
from amazons import Game, Position

def still_works():
    assert Position("x..|o..").value() == Game("+-{1,{2|0}}")
    assert Position("x...|o...").analyse("black").verdicts["black"].margin == 3
    amazons.configure()
"""


class Safety(unittest.TestCase):
    def check(self, script):
        result = subprocess.run(
            [sys.executable, "-X", "dev", "-c", PRELUDE + textwrap.dedent(script)],
            capture_output=True, text=True, timeout=300,
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_ctrl_c_interrupts_every_long_call(self):
        self.check("""
            signal.signal(signal.SIGINT, signal.default_int_handler)
            start, forever = Position.start(), {"time": 1e6}
            calls = [
                start.value, start.solve, start.heat, lambda: start.analyse(**forever),
                lambda: start.explain(**forever), lambda: start.rank_moves(**forever),
                lambda: amazons.Record("d1-d7/g7").review(**forever),
                lambda: amazons.solve_many([start] * 50), lambda: Game(f'Amazons("{start}")'),
                *[amazons.rooms(min_size=30).__next__] * 2,
            ]
            for call in calls:
                threading.Timer(0.15, os.kill, (os.getpid(), signal.SIGINT)).start()
                try:
                    call()
                    sys.exit(f"{calls.index(call)} was not interrupted")
                except KeyboardInterrupt:
                    still_works()
        """)

    def test_a_handler_that_calls_back_in_is_refused(self):
        self.check("""
            signal.signal(signal.SIGALRM, lambda *_: Game(1))
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            try:
                Position.start().solve()
            except amazons.Error as error:
                assert "signal handler" in str(error)
            still_works()
        """)

    def test_threads_share_games_while_the_context_forgets(self):
        self.check("""
            sys.setswitchinterval(1e-5)
            rooms = list(amazons.rooms((3, 2)))
            expected = [str(room.value()) for room in rooms]
            shared = [Game(0)]

            def work():
                for room, text in zip(rooms, expected):
                    shared[0], other = room.value(), shared[0]
                    assert str(room.value() + other - other) == text
                    room.analyse(nodes=500)

            threads = [threading.Thread(target=work) for _ in range(4)]
            for thread in threads:
                thread.start()
            while any(thread.is_alive() for thread in threads):
                amazons.configure(threads=1)
                gc.collect()
        """)

    def test_no_order_of_collection_matters(self):
        self.check("""
            class Holder:
                def __del__(self):
                    risen.append(self)

            risen = []
            game, rooms = Game("{7|3}"), amazons.rooms()
            next(rooms)
            holder = Holder()
            holder.game, holder.rooms, holder.cycle = game, rooms, holder
            del game, rooms, holder
            gc.collect()
            still_works()
            uses = [str, hash, lambda g: g + g, lambda g: g.cool(1), lambda g: g == g]
            for use in [*uses, lambda _: next(risen[0].rooms)]:
                try:
                    use(risen[0].game)
                    sys.exit("a value was used after it was released")
                except Exception as error:
                    assert "has been collected" in str(error)
            kept_until_exit = [Game("^"), amazons.rooms(), iter(amazons.Archive("x.o"))]
            list(map(next, kept_until_exit[1:]))
        """)

    def test_exit_and_fork_beside_a_thread_in_a_call(self):
        self.check("""
            import warnings
            warnings.simplefilter("ignore", DeprecationWarning)

            def think():
                while True:
                    Position.start().solve(time=0.05)
                    time.sleep(0.001)

            threading.Thread(target=think, daemon=True).start()
            time.sleep(0.1)
            if not os.fork():
                still_works()
                os._exit(0)
            assert os.wait()[1] == 0
        """)

    def test_a_thread_with_a_small_stack_is_refused(self):
        self.check("""
            def work():
                position = Position("(;GM[18];W[djddgd])")
                assert position.moves() and position.rooms() and position.to_svg()
                try:
                    position.solve()
                except amazons.BudgetError as error:
                    refusals.append(error)

            refusals = []
            threading.stack_size(1 << 17)
            thread = threading.Thread(target=work)
            thread.start()
            thread.join()
            assert "stack" in str(refusals[0])
        """)

    def test_a_missing_library_says_how_to_install_it(self):
        for library, reason in (("/missing/library.so", "No such file"), ("libm.so.6", "too old")):
            result = subprocess.run(
                [sys.executable, "-c", "import amazons"],
                capture_output=True, text=True, env={**os.environ, "AMAZONS_LIBRARY": library},
            )
            self.assertRegex(result.stderr, f"(?s)ImportError.*make install.*{reason}")


if __name__ == "__main__":
    unittest.main(verbosity=2)
