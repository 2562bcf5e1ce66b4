from slotwise.cli.common import AsJson, ProjectPath, echo_counts


def command(project: ProjectPath, as_json: AsJson = False) -> None:
    """Read a project's schema, tables and dialogues, and report the first fault."""
    from slotwise.project.folder import Project

    echo_counts(project, Project(project).check(), as_json)
