package tabledb

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
	"slices"
)

// The layout of a bbolt file, version 2.
const (
	boltMagic   = 0xED0CDAED
	boltVersion = 2

	metaPages   = 2
	minPageSize = 1 << 10
	maxPageSize = 64 << 10
	// maxNodeSize is far above the largest table, and bounds what a wrong length can allocate.
	maxNodeSize = 64 << 20

	branchPage = 1
	leafPage   = 2
	// longList in place of a free list's count says that its first entry is the count.
	longList = 0xFFFF
)

type pageHeader struct {
	ID       uint64
	Kind     uint16
	Count    uint16
	Overflow uint32
}

// metaPage is in each of the first two pages, which transactions write in turn.
type metaPage struct {
	Magic, Version, PageSize, _                  uint32
	Root, _, FreeList, Pages, Transaction, Check uint64
}

const (
	headerSize = 16
	metaSize   = 64
	// elementSize is that of an entry's place in a node: flags, position, key size and value size
	// in a leaf; position, key size and child in a branch.
	elementSize = 16
	// bucketSize is that of a bucket's root page and sequence. If the page is 0, a node follows.
	bucketSize = 16
)

// pages reads a bbolt file and trusts none of it. The library's own reader follows
// whatever it finds, so one wrong bit can make it crash, loop or use up the memory.
// This one notes the damage and goes on, and leaves the entries to their checksums.
type pages struct {
	file io.ReaderAt
	size int64
	meta metaPage

	// visited keeps a wrong link from leading in a circle.
	visited map[uint64]bool
	// used counts the visited pages with their overflow.
	used    uint64
	damaged bool
	// err is a failure of the system, which says nothing about the file.
	err error
}

type entry struct{ key, value []byte }

// openPages picks the latest transaction whose meta page is whole.
func openPages(file io.ReaderAt, size int64) *pages {
	p := &pages{file: file, size: size, visited: map[uint64]bool{}}
	first, firstOK := p.metaAt(0)
	if firstOK {
		p.meta = first
	}
	for pageSize := int64(minPageSize); pageSize <= maxPageSize; pageSize *= 2 {
		second, ok := p.metaAt(pageSize)
		if !ok || int64(second.PageSize) != pageSize {
			continue
		}
		if !firstOK || second.Transaction > first.Transaction {
			p.meta = second
		}
		p.check(firstOK)
		return p
	}
	p.damaged = true
	return p
}

func (p *pages) check(sound bool) bool {
	p.damaged = p.damaged || !sound
	return sound
}

// read gives less than was asked for at the end of the file.
func (p *pages) read(offset, length int64) []byte {
	data := make([]byte, max(0, min(length, p.size-offset, maxNodeSize)))
	if n, err := p.file.ReadAt(data, offset); n < len(data) {
		p.err = err
	}
	return data
}

func (p *pages) metaAt(offset int64) (meta metaPage, ok bool) {
	data := p.read(offset+headerSize, metaSize)
	if _, err := binary.Decode(data, binary.NativeEndian, &meta); err != nil {
		return meta, false
	}
	sum := fnv.New64a()
	sum.Write(data[:metaSize-sum.Size()])
	known := meta.Magic == boltMagic && meta.Version == boltVersion
	return meta, known && meta.Check == sum.Sum64() && meta.PageSize >= minPageSize && meta.PageSize <= maxPageSize
}

func splitPage(page []byte) (header pageHeader, body []byte, ok bool) {
	n, err := binary.Decode(page, binary.NativeEndian, &header)
	return header, page[n:], err == nil
}

// visit is false for a page that cannot be, or that was met before.
func (p *pages) visit(id uint64) bool {
	first := id >= metaPages && id < p.meta.Pages && !p.visited[id]
	p.visited[id] = true
	return p.check(first)
}

// page includes the overflow. It is nil for a page that is not there, or was read before.
func (p *pages) page(id uint64) []byte {
	pageSize := int64(p.meta.PageSize)
	if !p.visit(id) || !p.check(id < uint64(p.size/pageSize)) {
		return nil
	}
	page := p.read(int64(id)*pageSize, pageSize)
	header, _, _ := splitPage(page)
	p.check(header.ID == id)
	p.used += 1 + uint64(header.Overflow)
	if header.Overflow > 0 {
		page = p.read(int64(id)*pageSize, (1+int64(header.Overflow))*pageSize)
	}
	return page
}

// root gives the file's buckets.
func (p *pages) root() []entry { return p.node(p.page(p.meta.Root)) }

// bucket gives the entries of one of root's values.
func (p *pages) bucket(value []byte) []entry {
	if !p.check(len(value) >= bucketSize) {
		return nil
	}
	if len(value) > bucketSize {
		return p.node(value[bucketSize:])
	}
	return p.node(p.page(binary.NativeEndian.Uint64(value)))
}

// node gives all the entries in or under a page.
func (p *pages) node(page []byte) (entries []entry) {
	header, body, ok := splitPage(page)
	if !p.check(ok) {
		return nil
	}
	p.check(header.Kind == branchPage || header.Kind == leafPage)
	isBranch := header.Kind&(branchPage|leafPage) == branchPage
	for i := range p.count(header, body, isBranch) {
		element := body[i*elementSize:]
		if isBranch {
			entries = append(entries, p.child(element)...)
			continue
		}
		key := int64(binary.NativeEndian.Uint32(element[4:]))
		value := key + int64(binary.NativeEndian.Uint32(element[8:]))
		end := value + int64(binary.NativeEndian.Uint32(element[12:]))
		if p.check(end <= int64(len(element))) {
			entries = append(entries, entry{element[key:value], element[value:end]})
		}
	}
	return entries
}

// child gives the entries under a branch's element, whose key is that of the first.
func (p *pages) child(element []byte) []entry {
	entries := p.node(p.page(binary.NativeEndian.Uint64(element[8:])))
	key := int64(binary.NativeEndian.Uint32(element))
	end := key + int64(binary.NativeEndian.Uint32(element[4:]))
	if p.check(end <= int64(len(element))) && len(entries) > 0 {
		p.check(bytes.Equal(element[key:end], entries[0].key))
	}
	return entries
}

// count is the number of a node's elements. So that none goes missing unnoticed, it is checked
// against the position of the first key, which follows the last element.
func (p *pages) count(header pageHeader, body []byte, isBranch bool) int64 {
	var firstKey int64
	switch {
	case len(body) < elementSize:
	case isBranch:
		firstKey = int64(binary.NativeEndian.Uint32(body))
	default:
		firstKey = int64(binary.NativeEndian.Uint32(body[4:]))
	}
	count := int64(header.Count)
	p.check(firstKey == count*elementSize)
	return min(max(count, firstKey/elementSize), int64(len(body))/elementSize)
}

// checkFreeList comes last. Each page is either in use or free, so a link that
// leads to an old copy of a page shows here, though its checksums are right.
func (p *pages) checkFreeList() {
	header, body, ok := splitPage(p.page(p.meta.FreeList))
	if !p.check(ok) {
		return
	}
	const idSize = 8
	count := uint64(header.Count)
	if count == longList {
		count, body = binary.NativeEndian.Uint64(body), body[idSize:]
	}
	if !p.check(count <= uint64(len(body))/idSize) {
		return
	}
	for id := range slices.Chunk(body[:count*idSize], idSize) {
		p.visit(binary.NativeEndian.Uint64(id))
	}
	p.check(metaPages+p.used+count == p.meta.Pages)
}
