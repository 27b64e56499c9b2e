name: Avacyn, Angel of Hope
type: Legendary Creature - Angel
cost: '{5}{W}{W}{W}'
pt: 8/8
keywords: [flying, vigilance, indestructible]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [permanent]
    controller: you
    but: self
  changes:
  - kind: grant
    keywords: [indestructible]
