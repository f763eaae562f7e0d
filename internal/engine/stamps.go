package engine

import (
	"io/fs"
	"os"
	"time"
)

// stamps record how files looked when they were loaded.
type stamps struct {
	// infos holds nil for a path where nothing was.
	infos map[string]fs.FileInfo
	// unsettled is set if a file changed so near to the load that a further
	// change might not show in its times.
	unsettled bool
}

// settling is more than a tick of the clock that stamps files.
const settling = 50 * time.Millisecond

func takeStamps(names []string, loadBegan time.Time) stamps {
	s := stamps{infos: map[string]fs.FileInfo{}}
	for _, name := range names {
		info, _ := os.Stat(name)
		s.infos[name] = info
		if info == nil {
			continue
		}
		changed, tick := changeTime(info), settling
		if changed.Nanosecond() == 0 {
			tick = 2 * time.Second // The file system keeps no fractions.
		}
		s.unsettled = s.unsettled || changed.After(loadBegan.Add(-tick)) && changed.Before(time.Now().Add(tick))
	}

	return s
}

func (s stamps) hold() bool {
	if s.unsettled {
		return false
	}
	for name, then := range s.infos {
		now, _ := os.Stat(name)
		if (now == nil) != (then == nil) || now != nil && !same(now, then) {
			return false
		}
	}

	return true
}

func same(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) && a.Size() == b.Size() && changeTime(a).Equal(changeTime(b))
}
