name: Winds of Abandon
type: Sorcery
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: remember, what: result}
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
    count:
      kind: count
      of:
        kind: fitting
        of: remembered
        fits: {kind: filter, controller: affected}
    who: {kind: controller_of, of: remembered}
  - {kind: move, what: result, to: battlefield, controller: owner, tapped: true}
  - kind: shuffle
    who: {kind: controller_of, of: remembered}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [Creature]
      controller: opponents
    to: exile
  - {kind: remember, what: result}
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
    count:
      kind: count
      of:
        kind: fitting
        of: remembered
        fits: {kind: filter, controller: affected}
    who: {kind: controller_of, of: remembered}
  - {kind: move, what: result, to: battlefield, controller: owner, tapped: true}
  - kind: shuffle
    who: {kind: controller_of, of: remembered}
  with_cost: overload
- kind: keyword
  name: overload
  cost: {mana: '{4}{W}{W}'}
