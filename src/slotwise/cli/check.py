from slotwise.cli.common import AsJson, ProjectPath, echo_counts


def command(project: ProjectPath, as_json: AsJson = False) -> None:
    """Read a project's schema, tables and dialogues, and report the first fault."""
    from slotwise.project.folder import Project
    from slotwise.simulation.phrasebook import check_wordings

    opened = Project(project)
    counts = opened.check()
    check_wordings(opened)
    echo_counts(project, counts, as_json)
