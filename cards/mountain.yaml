{name: Mountain, type: Basic Land - Mountain}
