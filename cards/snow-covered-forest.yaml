{name: Snow-Covered Forest, type: Basic Snow Land - Forest}
