"""The reference engine: an executable reading of the rules. Its modules are not a public interface."""
