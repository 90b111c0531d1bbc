package speech

import (
	"context"
	"errors"
	"runtime"

	"github.com/go-ole/go-ole"
	"github.com/go-ole/go-ole/oleutil"
	"golang.org/x/text/language"
)

// synthesize has SAPI speak into memory. It cannot be cut short, but ends with the program.
func synthesize(_ context.Context, text string, tag language.Tag) (Sound, error) {
	const saft22kHz16BitMono, rate, svsfIsNotXML = 22, 22050, 16
	runtime.LockOSThread() // The thread ends with its goroutine, so no other code meets COM's state.
	if err := ole.CoInitializeEx(0, ole.COINIT_MULTITHREADED); err != nil {
		return Sound{}, err
	}
	defer ole.CoUninitialize()
	var c com
	defer c.release()

	token := c.voiceFor(tag)
	if token == nil {
		return Sound{}, errNoVoice
	}
	voice, stream := c.create("SAPI.SpVoice"), c.create("SAPI.SpMemoryStream")
	c.do(oleutil.PutProperty, c.do(oleutil.GetProperty, stream, "Format").ToIDispatch(), "Type", saft22kHz16BitMono)
	c.do(oleutil.PutPropertyRef, voice, "Voice", token)
	c.do(oleutil.PutProperty, voice, "AllowAudioOutputFormatChangesOnNextSet", false)
	c.do(oleutil.PutPropertyRef, voice, "AudioOutputStream", stream)
	c.do(oleutil.CallMethod, voice, "Speak", text, svsfIsNotXML)
	samples := c.do(oleutil.CallMethod, stream, "GetData").ToArray()
	if samples == nil {
		return Sound{}, errors.Join(errNoVoice, c.err)
	}
	return Sound{samples.ToByteArray(), rate}, nil
}

// voiceFor is the token of a voice, or nil. The voices that Windows' Settings adds are in a list of their own.
func (c *com) voiceFor(tag language.Tag) *ole.IDispatch {
	for _, list := range []string{"Speech", "Speech_OneCore"} {
		c.err = nil
		category := c.create("SAPI.SpObjectTokenCategory")
		c.do(oleutil.CallMethod, category, "SetId", `HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\`+list+`\Voices`, false)
		tokens := c.do(oleutil.CallMethod, category, "EnumerateTokens", "Language", "").ToIDispatch()
		for i := range int(int32(c.do(oleutil.GetProperty, tokens, "Count").Val)) {
			token := c.do(oleutil.CallMethod, tokens, "Item", i).ToIDispatch()
			if windowsVoiceSpeaks(c.do(oleutil.CallMethod, token, "GetAttribute", "Language").ToString(), tag) {
				return token
			}
		}
	}
	return nil
}

// com keeps the first error, after which it does nothing, and all that has to be released.
type com struct {
	err      error
	releases []func()
}

func (c *com) create(class string) *ole.IDispatch {
	unknown, err := oleutil.CreateObject(class)
	if err != nil {
		return nil
	}
	defer unknown.Release()
	object, err := unknown.QueryInterface(ole.IID_IDispatch)
	if err != nil {
		return nil
	}
	c.releases = append(c.releases, func() { object.Release() })
	return object
}

type invoker func(object *ole.IDispatch, name string, args ...any) (*ole.VARIANT, error)

// do gives an empty value after an error.
func (c *com) do(invoke invoker, object *ole.IDispatch, name string, args ...any) *ole.VARIANT {
	if c.err == nil && object == nil {
		c.err = errors.New("SAPI has no object for " + name)
	}
	var result *ole.VARIANT
	if c.err == nil {
		result, c.err = invoke(object, name, args...)
	}
	if c.err != nil {
		return new(ole.VARIANT)
	}
	c.releases = append(c.releases, func() { _ = result.Clear() })
	return result
}

func (c *com) release() {
	for _, release := range c.releases {
		release()
	}
}
