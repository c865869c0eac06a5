<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lanekeep-replay">
    <comment>Lanekeep replay</comment>
    <icon name="lanekeep"/>
    <glob pattern="*.lkreplay"/>
    <magic><match type="string" offset="0" value="LANEKEEP REPLAY"/></magic>
  </mime-type>
</mime-info>
