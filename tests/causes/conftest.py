from support.runs import here, project  # noqa: F401
