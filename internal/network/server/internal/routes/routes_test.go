package routes

import (
	"slices"
	"testing"
)

func TestLinuxTable(t *testing.T) {
	const table = `Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
tun0	00000000	0100080A	0003	0	0	0	00000080	0	0	0
wlan0	00000000	0101A8C0	0003	0	0	600	00000000	0	0	0
docker0	000011AC	00000000	0001	0	0	0	0000FFFF	0	0	0
`
	if got := inProc(table); !slices.Equal(got, []string{"wlan0"}) {
		t.Error(got)
	}
}

func TestMacReport(t *testing.T) {
	const report = `   route to: default
destination: default
       mask: default
    gateway: 192.168.1.1
  interface: en0
      flags: <UP,GATEWAY,DONE,STATIC,PRCLONING,GLOBAL>
`
	if got := inRouteGet(report); !slices.Equal(got, []string{"en0"}) {
		t.Error(got)
	}
	if got := inRouteGet(""); got != nil {
		t.Error(got)
	}
}
