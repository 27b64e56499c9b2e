name: Teferi, Mage of Zhalfir
type: Legendary Creature - Human Wizard
cost: '{2}{U}{U}{U}'
pt: 3/4
keywords: [flash]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature, card]
    owner: you
    either:
    - {kind: filter, zone: hand}
    - {kind: filter, zone: library}
    - {kind: filter, zone: graveyard}
    - {kind: filter, zone: exile}
    - {kind: filter, zone: command}
    - {kind: filter, zone: stack}
  changes:
  - kind: grant
    keywords: [flash]
- kind: rule
  rule: cant_be_cast
  what: {kind: filter, zone: stack, controller: opponents}
  condition:
    kind: not
    of:
      kind: all_of
      of:
      - kind: is
        of: active_player
        fits:
          kind: filter
          all: [player]
          among: {kind: controller_of, of: affected}
      - {kind: during, step: main}
      - kind: not
        of:
          kind: exists
          of: {kind: filter, zone: stack}
