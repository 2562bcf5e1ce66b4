import typer

from slotwise.cli.common import AsJson, ProjectPath, echo_counts, printable


def command(project: ProjectPath, as_json: AsJson = False) -> None:
    """Read a project's schema, tables and dialogues, and report the first fault."""
    from slotwise.booking.stock import check_rules
    from slotwise.project.answers_file import with_file_answers
    from slotwise.project.folder import Project
    from slotwise.project.schema_file import SCHEMA_FILE, naming_lines_of
    from slotwise.project.summary import hidden_notes
    from slotwise.replying.sentences import check_wording
    from slotwise.simulation.phrasebook import check_wordings

    opened = Project(project)
    counts = opened.check()
    check_wordings(opened)
    with naming_lines_of(project / SCHEMA_FILE):
        check_wording(opened.schema)
    with_file_answers(opened.schema, project)
    for name, table in opened.tables.items():
        check_rules(opened.schema, name, table)
    for note in hidden_notes(opened.schema):
        typer.echo(f"Note: {printable(note)}", err=True)
    echo_counts(project, counts, as_json)
