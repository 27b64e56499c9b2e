name: Tibalt's Trickery
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  - {kind: choose_number, most: 3, at_random: true}
  - kind: mill
    amount: chosen_number
    who:
      kind: controller_of
      of: {kind: target}
  - kind: move
    what:
      kind: top_of
      of:
        kind: controller_of
        of: {kind: target}
      until:
        kind: filter
        none: [Land]
        unlike:
          kind: filter
          same_name: {kind: target}
    to: exile
  - {kind: remember, what: result}
  - kind: cast
    what:
      kind: fitting
      of: remembered
      fits:
        kind: filter
        none: [Land]
        unlike:
          kind: filter
          same_name: {kind: target}
    who:
      kind: controller_of
      of: {kind: target}
  - kind: move
    what: {kind: filter, zone: exile, among: remembered}
    to: library
    position: random_bottom
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
