{name: Forest, type: Basic Land - Forest}
