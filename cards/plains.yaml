{name: Plains, type: Basic Land - Plains}
