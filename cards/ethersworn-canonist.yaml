name: Ethersworn Canonist
type: Artifact Creature - Human Cleric
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [spell]
    none: [Artifact]
    zone: stack
  condition:
    kind: compare
    left:
      kind: tally
      'on':
        event: casts
        subject:
          kind: filter
          all: [spell]
          none: [Artifact]
          zone: stack
        player: {kind: controller_of, of: affected}
    relation: '>='
    right: 1
