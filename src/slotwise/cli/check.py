from slotwise.cli.common import AsJson, ProjectPath, echo_counts


def command(project: ProjectPath, as_json: AsJson = False) -> None:
    """Read a project's schema, tables and dialogues, and report the first fault."""
    from slotwise.project.folder import Project
    from slotwise.simulation.phrasebook import Phrasebook

    opened = Project(project)
    Phrasebook(opened.schema)  # checks the owner's wordings
    echo_counts(project, opened.check(), as_json)
