"""Testing each card of an engine with scenarios that are derived from the card's typed abilities.

helpers, moves, answering, statements, rehearsal   playing a scenario on the oracle
sketch, props, actions, tools, situations          making one up as the game goes on
occasions, conditions, furnishing, probes          what each term of the vocabulary needs
exercising, deriving, writing                      from a card to its cases
blame, auditor                                     the engine's verdicts, and whose fault a failure is
"""
