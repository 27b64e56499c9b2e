"""Testing each card of an engine with scenarios that are derived from the card's typed abilities.

Each line uses only those above it:

    moves, answering, statements, rehearsal     playing moves on the oracle, and writing them down
    helpers, sketch                             the other cards; a scenario in the making
    filters, props                              what fits a filter, or just fails to
    actions, tools, situations, casting         the moves that get the game somewhere
    parties, fights, occasions                  making an event happen
    conditions, furnishing, probes, arriving    what the terms of an ability need
    instructions, statics, exercising           one scenario for one ability
    writing, replaying, deriving                from a card to its cases
    findings, trials, controls                  the engine's verdict on one, and whose fault a failure is
    auditor, campaign                           one card, and all of them
"""
