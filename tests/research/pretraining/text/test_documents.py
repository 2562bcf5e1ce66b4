import bz2
import gzip
import json
import lzma
import textwrap
import tracemalloc
from itertools import islice

import pytest

from slotwise.core.errors import SlotwiseError
from slotwise.research.pretraining.text import extra, streams
from slotwise.research.pretraining.text.documents import holds_triples, read_documents, text_files
from slotwise.research.pretraining.text.extractors import sentences
from tests.toy import SHARED_DATA

CANAL = [
    "The canal opened in 1794 and soon carried coal from the hills to the coast.",
    "Dr. Amy Reed paid £500 for the café that stands beside its lowest lock.",
    "It froze for eleven weeks in the long winter of 1963.",
]
TEXT = " ".join(CANAL)


def written(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(folder, name, content):
    """The sentences of each document."""
    return [list(sentences([one])) for one in read_documents([written(folder, name, content)])]


def page(text, namespace=0, more=""):
    return f"<page><ns>{namespace}</ns>{more}<revision><text>{text}</text></revision></page>\n"


def dump(*pages):
    opening = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">\n'
    return opening + "".join(pages) + "</mediawiki>\n"


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_hard_wrapped_text_in_any_encoding(tmp_path, encoding, line_end):
    text = f"The Canal\n\n{textwrap.fill(TEXT, 50)}\n\n{textwrap.fill(TEXT, 50)}"
    assert read(tmp_path, "a.txt", text.replace("\n", line_end).encode(encoding)) == [CANAL] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_blocks_may_end_inside_a_character_or_a_line_end(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(streams, "BLOCK_BYTES", 7)
    lines = ["café £5 — naïve", "so “it” goes", "éé", "the end"]
    path = written(tmp_path, "a.txt", "\r\n".join(lines).encode(encoding))
    assert list(streams.TextStream(path).lines()) == list(enumerate(lines, start=1))


@pytest.mark.parametrize("packer", [bz2, gzip, lzma])
def test_compressed_files_whole_and_cut_short(tmp_path, packer):
    packed = packer.compress(TEXT.encode())
    assert read(tmp_path, "download", packed) == [CANAL]
    with pytest.raises(SlotwiseError, match="download: damaged or cut short"):
        read(tmp_path, "download", packed[:-20])


def test_zstandard_with_a_window_as_wide_as_reddit_uses(tmp_path):
    zstd = pytest.importorskip(streams._ZSTD)
    packer = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 28})
    packed = packer.compress(json_lines({"body": TEXT}).encode()) + packer.flush()
    assert read(tmp_path, "RC_2020-01.zst", packed) == [CANAL]


@pytest.mark.parametrize(
    ("text", "documents"),
    [
        (f"{TEXT}\n{TEXT}\n", [CANAL, CANAL]),
        ("\n".join([*CANAL, "", *CANAL]), [CANAL, CANAL]),
        (f"# The canal\nEarly History\n{TEXT}", [CANAL]),
    ],
    ids=["a document a line", "a sentence a line", "headings"],
)
def test_plain_layouts(tmp_path, text, documents):
    assert read(tmp_path, "a.txt", text) == documents


def test_unpunctuated_lines_are_not_taken_for_wrapped_text(tmp_path):
    lines = ["i love it", "that lock was built by my uncle and his two sons", "we went there"]
    lines += ["it rained all day", "you should see the mill"]
    assert read(tmp_path, "a.txt", "\n".join(lines)) == [lines]


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_file_with_no_blank_line_comes_in_bounded_parts(tmp_path, monkeypatch, separator):
    monkeypatch.setattr(streams, "BLOCK_BYTES", 30_000)
    path = written(tmp_path, "a.txt", separator.join([CANAL[0]] * 1500))
    documents = list(read_documents([path]))
    assert max(len(one.text) for one in documents) <= streams.MOST_PIECE_CHARACTERS
    assert list(sentences(documents)) == [CANAL[0]] * 1500


def test_a_dump_gives_the_last_revision_of_articles_alone(tmp_path):
    pytest.importorskip("mwparserfromhell")
    content = dump(
        page("It moved elsewhere.", more='<redirect title="Canal"/>'),
        page("#redirect [[Canal]]"),
        page("We should talk.", namespace=1),
        page(f"'''{TEXT}'''", more="<revision><text>It is old.</text></revision>"),
    )
    assert read(tmp_path, "pages.xml.bz2", bz2.compress(content.encode())) == [CANAL]


def test_memory_does_not_grow_with_a_dump(tmp_path, monkeypatch):
    pytest.importorskip("mwparserfromhell")
    monkeypatch.setattr(streams, "BLOCK_BYTES", 8000)

    def peak(pages):
        path = written(tmp_path, "pages.xml", dump(*[page("It is.")] * pages))
        tracemalloc.start()
        try:
            assert sum(1 for _ in read_documents([path])) == pages
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(500) * 1.5 > peak(4000)


def test_both_forms_of_wikiextractor_lose_titles_headings_and_empty_articles(tmp_path):
    body = (
        f"{CANAL[0]}\nEarly life and work.\nThe lock leaks badly.\nA &amp; B ran it () for years."
    )
    tagged = (
        '<doc id="1" url="?curid=1" title="Empty">\nEmpty\n\n\n</doc>\n'
        f'<doc id="2" url="?curid=2" title="Canal">\nCanal\n\n{body}\n</doc>\n'
    )
    records = json_lines(
        {"url": "?curid=1", "title": "Empty", "text": ""},
        {"url": "?curid=2", "title": "Canal", "text": body},
    )
    expected = [[CANAL[0], "The lock leaks badly.", "A & B ran it for years."]]
    assert read(tmp_path, "wiki_00", tagged) == read(tmp_path, "wiki_01", records) == expected


def test_reddit_comments_and_posts(tmp_path):
    content = json_lines(
        {"body": "[deleted]"},
        {"title": "Help", "selftext": "[removed]"},
        {"body": None},
        {"body": "&gt; i **love** [it](https://example.org/a). me &amp; Jo went\n\n&amp;#x200B;"},
        {"title": "Help", "selftext": "My bike broke.\ud83d"},
    )
    assert read(tmp_path, "RC", content) == [["i love it.", "me & Jo went"], ["My bike broke."]]


def test_a_triple_file_is_a_source_of_its_own_sentences(tmp_path):
    content = "It froze .\n0.40: (It; froze; )\n\nIt thawed in May .\n\n"
    assert read(tmp_path, "out.txt", content) == [["It froze .", "It thawed in May ."]]
    assert holds_triples(tmp_path / "out.txt")
    assert not holds_triples(written(tmp_path, "a.txt", f"\t\t\t{TEXT}"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n\n{"words": 1}', "a.jsonl:3: no key 'text', .* It has: words"),
        ("a.jsonl", '{"text": ["a"]}', "a.jsonl:1: 'text' must be a string"),
        ("a.json", '[{"text": "a"}]', "a.json:1: write one JSON object a line"),
        ("a.json", '{\n "text": "a"\n}', "a.json:1: write one JSON object a line"),
        ("wiki", '<doc id="1">\n</doc>\n<doc id="2">\nA', "wiki:3: this <doc> has no </doc>"),
        ("wiki", '<doc id="1">\n</doc>\nStray', "wiki:3: text outside"),
        ("a.xml", "<mediawiki>\n<page>\n</pa", "a.xml:3: the XML is damaged or cut short"),
        ("a.xml", "<feed></feed>", "a.xml:1: .*<feed> is not a MediaWiki dump"),
        ("a.txt", "One.\nTw\0o.", "a.txt:2: holds a NUL"),
    ],
)
def test_bad_input_is_named(tmp_path, name, content, message):
    if name.endswith(".xml"):
        pytest.importorskip("mwparserfromhell")
    with pytest.raises(SlotwiseError, match=message):
        read(tmp_path, name, content)


def test_a_missing_library_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    with pytest.raises(SlotwiseError, match=r'needs mwparserfromhell.*pip install "\.\[text\]"'):
        read(tmp_path, "a.xml", dump(page(TEXT)))


def test_folders_are_sorted_and_lose_their_junk(tmp_path):
    wanted = [written(tmp_path, name, TEXT) for name in ("AA/wiki_00", "AB/wiki_00", "z.txt")]
    for junk in (".DS_Store", ".git/HEAD", "__MACOSX/a", "AA/Thumbs.db", "README.md", "z.txt~"):
        written(tmp_path, junk, "junk")
    written(tmp_path, "empty.txt", "")
    assert text_files([tmp_path, wanted[0]]) == wanted


def test_sources_that_cannot_be_read(tmp_path):
    (tmp_path / "folder").mkdir()
    for source, message in [
        (tmp_path / "gone", "gone: no such file"),
        (tmp_path / "folder", "folder: the folder holds no text file"),
        (written(tmp_path, "a.txt", ""), "a.txt: the file is empty"),
        (written(tmp_path, "a.tar.gz", "x"), "unpack this archive"),
        (written(tmp_path, "a.csv", "x"), "cannot read this format"),
    ]:
        with pytest.raises(SlotwiseError, match=message):
            text_files([source])


def test_ids_survive_a_move_and_differ_between_files_of_one_name(tmp_path):
    files = [written(tmp_path, f"{at}/a.txt", text) for at, text in enumerate([TEXT, TEXT, "No."])]
    first, moved, other = read_documents(files)
    assert first.id == moved.id != other.id


@pytest.mark.skipif(not SHARED_DATA.exists(), reason="needs the public corpora")
@pytest.mark.parametrize("name", ["pages-articles-sample.xml.bz2", "extracted/wiki_00.bz2"])
def test_real_wikipedia_comes_out_without_markup(name):
    pytest.importorskip("mwparserfromhell")
    found = list(sentences(list(islice(read_documents([SHARED_DATA / "wikipedia" / name]), 2))))
    assert len(found) > 5
    assert [one for one in found if any(mark in one for mark in ("{{", "[[", "<", "=="))] == []
