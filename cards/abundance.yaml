name: Abundance
type: Enchantment
cost: '{2}{G}{G}'
abilities:
- kind: replace
  'on': {event: draws, player: you}
  effects:
  - kind: choose_option
    options: [land, nonland]
  - kind: if
    condition: {kind: chose, option: land}
    effects:
    - kind: remember
      what:
        kind: top_of
        until:
          kind: filter
          all: [Land]
    - kind: move
      what:
        kind: fitting
        of: remembered
        fits:
          kind: filter
          all: [Land]
      to: hand
    - kind: move
      what: {kind: filter, zone: library, among: remembered}
      to: library
      position: bottom
    otherwise:
    - kind: remember
      what:
        kind: top_of
        until:
          kind: filter
          none: [Land]
    - kind: move
      what:
        kind: fitting
        of: remembered
        fits:
          kind: filter
          none: [Land]
      to: hand
    - kind: move
      what: {kind: filter, zone: library, among: remembered}
      to: library
      position: bottom
  optional: true
