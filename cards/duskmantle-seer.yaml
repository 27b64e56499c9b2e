name: Duskmantle Seer
type: Creature - Vampire Wizard
cost: '{2}{U}{B}'
pt: 4/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: remember
    what: {kind: top_of, of: players}
  - kind: lose_life
    amount:
      kind: stat
      stat: mana_value
      of:
        kind: fitting
        of: remembered
        fits: {kind: filter, owner: affected}
    who: players
  - {kind: move, what: remembered, to: hand}
  'on':
  - {event: step, player: you, step: upkeep}
