package start

import (
	"testing"

	"lcr/internal/night/party"
	"lcr/internal/screen/geom"
)

func TestACrowdsSecondRowEndsBeforeTheQRCode(t *testing.T) {
	const width = 1280
	table := geom.Around(geom.Pt(width/2, 672), 2.4*width, 620)
	for count := 11; count <= party.MaxChairs; count++ {
		l := newChairLayout(table, width, count, 112, true, false)
		if left := l.tag(l.base(0)).X; !l.staggered || left < 0 {
			t.Errorf("%d chairs are %+v, and begin at %.0f", count, l, left)
		}
		for chair := 1; chair < count; chair += 2 {
			if right := l.figure(l.base(chair)).Right(); right > width-codeWidth+1 {
				t.Errorf("chair %d of %d reaches %.0f", chair+1, count, right)
			}
		}
	}
}

func TestElevenShortNamesSitInOneRow(t *testing.T) {
	const width, places = 1280, 12
	table := geom.Around(geom.Pt(width/2, 672), 2.4*width, 620)
	if l := newChairLayout(table, width, places, 90, false, true); l.staggered {
		t.Errorf("short names sit in two rows: %+v", l)
	}
	if l := newChairLayout(table, width, places, 112, false, true); !l.staggered {
		t.Errorf("long names sit in one row: %+v", l)
	}
}
