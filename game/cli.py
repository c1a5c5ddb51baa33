"""The `polder` command."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from .coasts import Campaign, code_of, load_either, to_text
from .coasts.campaign import LONGEST
from .coasts.loading import joined
from .expedition import make_sea
from .fill import StackOverflowError, format_map
from .palette import load_palette, to_pyxpal
from .settings.kinds import FileKind, expect
from .settings.maps import load_map
from .settings.sources import Sources, only, read_config, read_saved, to_toml, with_paths_from
from .settings.table import TABLE, Values, read_setting, settings_from
from .shell import folder
from .shell.arguments import parse
from .shell.launch import launch_desktop
from .storage import Store
from .storage.merging import copy_of, merge_into, read_save, write_copy
from .system.files import PolderError, read_text, reason, write_text
from .system.host import give_up_output, is_closed_pipe, print_any_letter
from .system.save_places import MOST_SAVE_BYTES, SaveFile, data_folder

OWN_PALETTE = "own"


def main(argv: Sequence[str] | None = None) -> int:
    print_any_letter()
    try:
        try:
            args = parse(sys.argv[1:] if argv is None else argv)
            _RUN[args.command](args)
        finally:
            print(end="", flush=True)
    except PolderError as error:
        _complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # files report their own errors, so this is standard output
        give_up_output()
        if not is_closed_pipe(error):
            _complain(f"the output cannot be written: {reason(error)}")
            return 2
    return 0


def _play(args: argparse.Namespace) -> None:
    launch_desktop(_sources(args), args.link)


def _new(args: argparse.Namespace) -> None:
    folder.new(args.folder)
    name = f'"{args.folder}"' if " " in str(args.folder) else args.folder
    print(f"made {name}. Next: polder edit {name}, polder {name}, polder export {name}")


def _edit(args: argparse.Namespace) -> None:
    folder.edit(_sources(args).settings(), args.art)


def _export(args: argparse.Namespace) -> None:
    from .shell.export import export, load_runtime  # here, as it would slow every other command

    offline = args.offline or args.runtime
    runtime = partial(load_runtime, args.runtime, _progress) if offline else None
    for path in export(_sources(args).settings(), args.out, _complain, runtime):
        size = sum(file.stat().st_size for file in (path.rglob("*") if path.is_dir() else [path]))
        print(f"wrote {path} ({size / 1000:.0f} KB)")


def _progress(words: str, done: bool) -> None:
    """A terminal's line is written over as it grows."""
    if done or sys.stderr.isatty():
        back = "\r" * sys.stderr.isatty()
        print(back + words, end="\n" * done, file=sys.stderr, flush=True)


def _save(args: argparse.Namespace) -> None:
    store = Store(SaveFile(data_folder()), _complain)
    if args.merge:
        expect(FileKind.SAVE, str(args.merge))
        print(merge_into(store, read_save(read_text(args.merge, MOST_SAVE_BYTES))))
    if args.out:
        write_copy(store, args.out)
    elif not args.merge:
        print(copy_of(store), end="")


def _settings(args: argparse.Namespace) -> None:
    sources = _sources(args)
    saved = Store(SaveFile(data_folder()), _complain).save.options
    sources.saved = read_saved(saved, _complain)
    settings = sources.settings()
    load_palette(settings.palette, settings.resources, _complain)
    _output(args, to_toml(settings) + "\n")


def _palette(args: argparse.Namespace) -> None:
    choice = str(_flags(args)["palette"])
    _output(args, to_pyxpal(load_palette(choice, warn=_complain)))


def _coast(args: argparse.Namespace) -> None:
    seed = _flags(args).get("seed")
    if args.source and not (args.sea or "seed" in args):
        found = load_either(_coast_named(args.source))
    elif args.sea and isinstance(seed, int) and not args.source:
        found = make_sea(seed, args.sea)
    else:
        raise PolderError("give a coast's file or code, or else both --seed S and --sea N")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # which is how it will be read back
    text = found.as_text() if isinstance(found, Campaign) else to_text(found)
    _output(args, code_of(found) + "\n" if args.code else text)


def _coast_named(raw: str) -> str:
    return str(with_paths_from(Path.cwd(), read_setting("coast", raw))["coast"])


def _own_palette(name: str, raw: object) -> object:
    """`own` stands for the Workshop's Your palette."""
    if name != "palette" or str(raw).strip().lower() != OWN_PALETTE:
        return raw
    if not (colours := Store(SaveFile(data_folder()), _complain).save.palette):
        raise PolderError("you have no palette of your own yet; make one in the Workshop")
    return colours


def _output(args: argparse.Namespace, text: str) -> None:
    if args.out:
        write_text(args.out, text)
    else:
        print(text, end="")


def _fill(args: argparse.Namespace) -> None:
    settings = _sources(args).settings()
    grid = load_map(expect(FileKind.MAP, str(args.source)))
    claim = settings.pump.claim(grid)
    try:
        claim.finish()
    except StackOverflowError as error:
        raise PolderError(str(error)) from error
    report = {
        "map": format_map(grid),
        "claimed": claim.claimed,
        "peak_stack_bytes": claim.stack.peak,
        "overflows": claim.stack.overflows,
        "steps": claim.steps,
    }
    print(json.dumps(report) if args.json else "\n".join(format_map(grid)))


def _flags(args: argparse.Namespace) -> Values:
    given = {
        name: TABLE[name].read(name, _own_palette(name, raw))
        for name, raw in vars(args).items()
        if name in TABLE
    }
    return with_paths_from(Path.cwd(), given)


def _sources(args: argparse.Namespace) -> Sources:
    path = folder.config_of(args.config).absolute() if "config" in args else None
    sources = Sources(
        config=read_config(path) if path else {}, flags=_flags(args), config_path=path
    )
    if args.coasts or any(name in args for name in LONGEST):
        choices = [*map(_coast_named, args.coasts)] or [sources.settings().coast]
        sources.flags["coast"] = _as_one_choice(args, [*filter(None, choices)])
    return sources


def _as_one_choice(args: argparse.Namespace, choices: list[str]) -> str:
    """Several coasts, or any under a campaign's words, become a campaign's code."""
    words = only(_flags(args), LONGEST)
    if (len(choices) <= 1 and not words) or not choices:
        return "".join(choices)
    parts = [*map(load_either, choices)]
    names_the_page = args.command == "export" and [*words] == ["title"]
    if names_the_page and len(parts) <= 1 and not any(isinstance(p, Campaign) for p in parts):
        return "".join(choices)
    return settings_from(words).worn_by(joined(parts)).as_code()


def _complain(message: str) -> None:
    print(f"polder: {message}", file=sys.stderr)


_RUN = {
    None: _play,
    "new": _new,
    "edit": _edit,
    "fill": _fill,
    "export": _export,
    "settings": _settings,
    "palette": _palette,
    "coast": _coast,
    "save": _save,
}
