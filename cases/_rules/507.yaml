# Every rule of this section is cited by a case.
{}
