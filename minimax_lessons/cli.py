"""The `minimax-lessons` command. Each part imports what it needs, so that `start` is quick."""

import argparse
import io
import sys
from pathlib import Path

from minimax_lessons import __version__
from minimax_lessons.game import MAX, MIN, GameError


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # the console may lack a name's letters
    parser = build_parser()
    words = sys.argv[1:] if arguments is None else arguments
    split = words.index("--") if "--" in words and words[0] == "start" else len(words)
    options = parser.parse_args(words[:split], argparse.Namespace(for_jupyter=words[split + 1 :]))
    try:
        return int(options.run(options))
    except GameError as error:
        print(f"minimax-lessons: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to carry on.", file=sys.stderr)
        return 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="minimax-lessons", description="Learn adversarial search."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, dest="command")

    command = commands.add_parser(
        "start",
        help="copy the lessons to a folder, and open the first",
        epilog="Anything after -- goes to JupyterLab, as in: start -- --port 9000",
    )
    command.set_defaults(run=start)
    add = command.add_argument
    add("folder", nargs="?", type=Path, default=Path("my-lessons"), help="default: my-lessons")
    add("--copy-only", action="store_true", help="do not open JupyterLab")
    add("--solutions", action="store_true", help="copy the solutions too")

    command = commands.add_parser("list", help="list the exercises that an assignment can set")
    command.set_defaults(run=list_exercises)

    command = commands.add_parser("assign", help="write the handout of an assignment")
    command.set_defaults(run=assign)
    add = command.add_argument
    add("folder", type=Path, help="the folder that holds assignment.toml")
    add("--out", type=Path, required=True, help="the notebook to write")
    add("--gradescope", type=Path, metavar="ZIP", help="also write an autograder for Gradescope")

    command = commands.add_parser("grade", help="mark handed-in notebooks")
    command.set_defaults(run=grade)
    add = command.add_argument
    add("submissions", type=Path, help="a notebook, a folder of students' folders, or a zip")
    add("--out", type=Path, required=True, help="the folder for grades and feedback")
    add("--assignment", type=Path, metavar="FOLDER", help="mark this assignment, not the lessons")
    add("--roster", type=Path, metavar="FILE", help="the gradebook file of Canvas or Moodle")
    add("--column", metavar="HEADING", help="the roster's column for the marks")
    add("--layout", help="whose the files are: files, folders, inner-folders, export or one")
    add("--timeout", type=positive, default=60, help="seconds for each step (default: 60)")
    add("--memory", type=positive, default=1000, help="MB for each notebook (default: 1000)")
    add("--jobs", type=positive, help="notebooks at a time (default: one for each core)")
    add("--scheduler", metavar="ADDRESS", help="grade on this Dask cluster")

    command = commands.add_parser("exam", help="write a sheet for each student, and a key")
    command.set_defaults(run=exam)
    add = command.add_argument
    add("--seed", type=int, help="the same seed gives the same exam; needed without --tree")
    add("--count", type=positive, help="how many sheets; needed without --tree")
    add("--tree", type=Path, nargs="+", metavar="FILE", help="your own trees, a sheet for each")
    add("--out", type=Path, required=True, help="the folder for the sheets and the key")
    add("--plies", type=positive, help="default: 3")
    add("--branching", type=positive, nargs="+", help="one number, or one a ply (default: 3 2 2)")
    add("--min-cutoffs", type=int, help="default: 2, or 1 for a shape of your own")
    add("--deep-cutoff", action="store_true", help="needs 4 plies or more")
    add("--ties", action="store_true", help="let leaves repeat; the best move stays unique")
    add("--first", choices=["max", "min"], default="max", help="who starts (default: max)")
    add("--search", choices=["alphabeta", "expectimax"], default="alphabeta")
    add("--strict", action="store_true", help="cut off only when alpha > beta")
    add("--right-to-left", action="store_true", help="search from right to left")
    add("--bounds", choices=["given", "final"], default="given", help="which alpha and beta to ask")
    add("--paper", choices=["a4", "letter"], type=str.lower, default="a4", help="default: a4")

    command = commands.add_parser("site", help="write the browser edition, a static web site")
    command.set_defaults(run=site)
    add = command.add_argument
    add("--out", type=Path, required=True, help="the folder for the site")
    add("--assignment", type=Path, metavar="FOLDER", help="its handout, in place of the lessons")
    return parser


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 1 or more")
    return int(text)


def start(options: argparse.Namespace) -> int:
    from minimax_lessons.classroom.lesson_files import copy_lessons, open_in_jupyterlab

    copied, kept = copy_lessons(options.folder, solutions=options.solutions)
    print(f"Copied {copied} notebooks to {options.folder}; {kept} were there, and are untouched.")
    return 0 if options.copy_only else open_in_jupyterlab(options.folder, options.for_jupyter)


def list_exercises(_: argparse.Namespace) -> int:
    from minimax_lessons.classroom.tasks import course_tasks
    from minimax_lessons.course import catalog

    for id, exercise in catalog.by_id().items():
        task, parts = course_tasks()[id], getattr(exercise, "has_parts", False)
        print(f"{task.lesson[:2]}  {id:26}{task.title}{' (has parts)' * parts}")
    return 0


def assign(options: argparse.Namespace) -> int:
    from minimax_lessons.classroom.assignment import read_assignment, write_handout

    assignment = read_assignment(options.folder)
    write_handout(assignment, options.out)
    print(f"Wrote {options.out}. {assignment.summary}.")
    if options.gradescope:
        from minimax_lessons.classroom.gradescope import write_autograder

        write_autograder(assignment, options.gradescope)
        print(f"Wrote {options.gradescope}. It holds the answers, so do not hand it out.")
    return 0


def grade(options: argparse.Namespace) -> int:
    from minimax_lessons.classroom import grader, reports, runner, submissions
    from minimax_lessons.classroom.assignment import read_assignment
    from minimax_lessons.classroom.roster import read_roster

    if options.column and not options.roster:
        raise GameError("--column names a column of the roster, so give --roster too.")
    if options.roster and options.roster.resolve() == (options.out / "gradebook.csv").resolve():
        raise GameError("The roster is the gradebook.csv that will be written. Move or rename it.")
    assignment = options.assignment and read_assignment(options.assignment)
    title = assignment.name if assignment else None
    roster = options.roster and read_roster(options.roster, title, options.column)
    hand_ins = submissions.find_submissions(options.submissions, options.layout)
    for read in filter(None, [hand_ins, assignment, roster]):
        print(f"{read.summary}.", flush=True)
    book = grader.grade(
        hand_ins,
        options.submissions,
        options.out,
        limits=runner.Limits(options.timeout, options.memory),
        jobs=options.jobs,
        scheduler=options.scheduler,
        assignment=assignment,
        roster=roster,
    )
    print(*reports.remarks(book, roster), sep="\n")
    print(f"See {options.out / 'class.html'} and {options.out / 'grades.csv'}.")
    return 0


def exam(options: argparse.Namespace) -> int:
    from minimax_lessons.classroom.exams import own_tree, random_trees, write_exam
    from minimax_lessons.drawing.notation import plural
    from minimax_lessons.drawing.pdf import PAPERS
    from minimax_lessons.play.hand_search import HandSearch
    from minimax_lessons.search.checked import alphabeta, expectimax

    method = HandSearch(
        search=alphabeta if options.search == "alphabeta" else expectimax,
        strict=options.strict,
        bounds=options.bounds,
        right_to_left=options.right_to_left,
    )
    widths, plies = options.branching, options.plies or 3
    branching = widths[0] if widths and len(widths) == 1 else widths
    shape = {"first": MAX if options.first == "max" else MIN, "branching": branching}
    for_pruning = "min_cutoffs", "deep_cutoff", "ties"
    if options.tree:
        refuse_options(options, "--tree", "seed", "count", "plies", *for_pruning)
        trees = [own_tree(path, method, **shape) for path in options.tree]
    elif options.seed is None or options.count is None:
        raise GameError("Give --seed and --count for random trees, or --tree for your own.")
    else:
        shape |= {"plies": plies, "branching": branching or [3] + [2] * (min(plies, 99) - 1)}
        if method.prunes:
            usual = 2 if plies >= 3 and not widths else 1
            shape["min_cutoffs"] = usual if options.min_cutoffs is None else options.min_cutoffs
            shape |= {"deep_cutoff": options.deep_cutoff, "ties": options.ties}
        else:
            refuse_options(options, "--search expectimax", *for_pruning)
        trees = random_trees(method, seed=options.seed, count=options.count, **shape)
    write_exam(options.out, trees, method, paper=PAPERS[options.paper])
    print(f"Wrote {plural(len(trees), 'sheet')} and key.pdf to {options.out}.")
    return 0


def refuse_options(options: argparse.Namespace, chosen: str, *names: str) -> None:
    """Raise GameError if an option was given that `chosen` leaves without effect."""
    for name in names:
        if (value := getattr(options, name)) is not None and value is not False:
            raise GameError(
                f"--{name.replace('_', '-')} has no effect with {chosen}. Leave it out."
            )


def site(options: argparse.Namespace) -> int:
    from minimax_lessons.classroom.assignment import read_assignment
    from minimax_lessons.classroom.site import build_site

    assignment = options.assignment and read_assignment(options.assignment)
    print("Fetching Python for the browser, and building the site.", flush=True)
    first = build_site(options.out, assignment)
    print(f"Wrote {options.out}. Put it on any web host. Its address opens {first}.")
    print(f"To try it: python -m http.server --bind 127.0.0.1 --directory {options.out}")
    return 0
